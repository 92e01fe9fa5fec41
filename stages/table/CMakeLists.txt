add_library(cubes_sharing STATIC
  chunks.cpp sharing/chunk_solver.cpp
  sharing/shared_words.cpp sharing/grid_editor.cpp sharing/spreader.cpp sharing/sweeper.cpp)
target_link_libraries(cubes_sharing PUBLIC cubes_jobs)

add_library(cubes_table STATIC
  distribution.cpp sample.cpp store/chunk_result.cpp store/database.cpp store/header.cpp
  store/optima_store.cpp)
target_link_libraries(cubes_table PUBLIC cubes_sharing
  PRIVATE cubes_files SQLite3::SQLite3)

# The program, but for its main and its kind of cluster.
add_library(cubes_table_commands STATIC
  output/reports.cpp output/text.cpp work/fill.cpp)
target_link_libraries(cubes_table_commands PUBLIC cubes_table cubes_setup_options)

add_executable(cubes-table main.cpp)
target_link_libraries(cubes-table PRIVATE cubes_table_commands)
add_dependencies(cubes-table cubes_word_lists)
if(MPI_FOUND)
  target_sources(cubes-table PRIVATE work/cluster.cpp)
  target_link_libraries(cubes-table PRIVATE MPI::MPI_CXX)
else()
  target_sources(cubes-table PRIVATE work/no_cluster.cpp)
endif()
