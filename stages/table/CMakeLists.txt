add_library(cubes_sharing STATIC
  chunks.cpp sharing/chunk_solver.cpp sharing/gaps.cpp sharing/neighbours.cpp
  sharing/shared_words.cpp sharing/sketch.cpp sharing/spreader.cpp sharing/sweeper.cpp)
target_link_libraries(cubes_sharing PUBLIC cubes_jobs)

add_library(cubes_table STATIC
  distribution.cpp sample.cpp output/reports.cpp output/text.cpp
  store/database.cpp store/header.cpp store/table_file.cpp work/crew.cpp)
target_link_libraries(cubes_table PUBLIC cubes_sharing cubes_output PRIVATE SQLite::SQLite3)

add_executable(cubes-table main.cpp commands.cpp work/cluster.cpp work/fill.cpp)
target_link_libraries(cubes-table PRIVATE cubes_table MPI::MPI_CXX)
add_dependencies(cubes-table cubes_word_lists)
