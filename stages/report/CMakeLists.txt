# Not installed: only `make report` runs it.
add_executable(cubes-report chart.cpp figures.cpp main.cpp page.cpp)
target_link_libraries(cubes-report PRIVATE cubes_output)
