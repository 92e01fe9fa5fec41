add_executable(cubes-fuzz targets.cpp)
target_link_libraries(cubes-fuzz PRIVATE cubes_results cubes_ranking cubes_table)
target_link_options(cubes-fuzz PRIVATE -fsanitize=fuzzer)
