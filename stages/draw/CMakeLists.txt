# Pictures of a grid, for the solver, the checker and the report.
add_library(cubes_draw STATIC boxes.cpp svg.cpp)
target_link_libraries(cubes_draw PUBLIC cubes_game PRIVATE cubes_input fmt::fmt)
