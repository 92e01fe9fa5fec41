add_library(cubes_odds STATIC odds.cpp)
target_link_libraries(cubes_odds PUBLIC cubes_game)

add_library(cubes_ranking STATIC ranking.cpp roll_set.cpp)
target_link_libraries(cubes_ranking PUBLIC cubes_odds PRIVATE absl::flat_hash_map)
