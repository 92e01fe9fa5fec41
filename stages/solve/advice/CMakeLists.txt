# The one entry that answers a hand. It is also compiled to WebAssembly.
add_library(cubes_advice STATIC advisor.cpp fullest_grid.cpp question.cpp whole_game.cpp)
target_link_libraries(cubes_advice PUBLIC cubes_big_hands cubes_judge cubes_search cubes_setup)
