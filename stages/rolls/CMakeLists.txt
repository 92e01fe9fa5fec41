add_library(cubes_odds STATIC odds.cpp)
target_link_libraries(cubes_odds PUBLIC cubes_game PRIVATE cubes_input fmt::fmt)

add_library(cubes_ranking STATIC ranking.cpp roll_set.cpp roll_tree.cpp)
target_link_libraries(cubes_ranking PUBLIC cubes_odds PRIVATE cubes_input absl::flat_hash_map)

add_executable(cubes-rolls main.cpp)
target_link_libraries(cubes-rolls PRIVATE cubes_ranking cubes_setup_options fmt::fmt)
