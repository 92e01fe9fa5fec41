add_library(cubes_game STATIC game/grid.cpp)
