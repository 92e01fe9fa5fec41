add_library(cubes_openings STATIC prices.cpp)
target_link_libraries(cubes_openings PUBLIC cubes_families)
