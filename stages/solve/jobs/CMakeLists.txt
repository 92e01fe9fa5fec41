# Searches over many rolls, in parallel.
add_library(cubes_jobs STATIC batch.cpp maximum.cpp top.cpp
   extremes/best.cpp extremes/shortlist.cpp extremes/worst.cpp
  rounds/by_families.cpp rounds/by_openings.cpp rounds/rounds.cpp)
target_link_libraries(cubes_jobs PUBLIC cubes_advice cubes_openings cubes_ranking cubes_files TBB::tbb)
