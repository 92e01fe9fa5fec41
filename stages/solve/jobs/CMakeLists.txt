# Searches over many rolls, in parallel.
add_library(cubes_jobs STATIC batch.cpp maximum.cpp maximum_rounds.cpp top.cpp
   extremes/best.cpp extremes/grid_rounds.cpp extremes/shortlist.cpp extremes/worst.cpp)
target_link_libraries(cubes_jobs PUBLIC cubes_advice cubes_families cubes_ranking cubes_files TBB::tbb)
