add_library(cubes_families STATIC
  completion.cpp families.cpp family_solver.cpp forced_singles.cpp merging.cpp
  playable.cpp unmerge.cpp)
target_link_libraries(cubes_families PUBLIC cubes_search absl::flat_hash_map)
