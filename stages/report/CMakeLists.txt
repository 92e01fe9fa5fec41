# Not installed: only `make report` runs it.
add_executable(cubes-report chart.cpp figures.cpp grids.cpp main.cpp page.cpp statistics.cpp)
target_link_libraries(cubes-report PRIVATE cubes_cli cubes_judge)
