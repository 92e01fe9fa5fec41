add_library(cubes_test_support STATIC support.cpp)
target_link_libraries(cubes_test_support PUBLIC cubes_setup)
target_compile_definitions(cubes_test_support PRIVATE CUBES_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
