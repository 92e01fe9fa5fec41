add_library(cubes_judge STATIC judge.cpp)
target_link_libraries(cubes_judge PUBLIC cubes_game)
