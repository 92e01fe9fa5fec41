# Searches over many rolls, in parallel.
add_library(cubes_jobs STATIC batch.cpp extremes.cpp maximum.cpp top.cpp)
target_link_libraries(cubes_jobs PUBLIC cubes_families cubes_ranking cubes_files TBB::tbb)
