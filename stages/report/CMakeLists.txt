# Not installed: only `make report` runs it.
add_executable(cubes-report figures.cpp grids.cpp main.cpp page.cpp statistics.cpp)
target_link_libraries(cubes-report PRIVATE cubes_cli cubes_draw cubes_judge cubes_odds
  cubes_terms fmt::fmt)
