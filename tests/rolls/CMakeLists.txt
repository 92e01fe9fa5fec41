cubes_test(rolls_test SOURCES odds_test.cpp ranking_test.cpp LIBRARIES cubes_ranking cubes_files)
target_compile_definitions(rolls_test PRIVATE CUBES_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
