cubes_test(solve_test
  SOURCES answers_test.cpp bounds_test.cpp familiar_test.cpp kept_test.cpp maximum_test.cpp
          patterns_test.cpp roll_test.cpp
  LIBRARIES cubes_files cubes_jobs cubes_reference cubes_test_support hwy::hwy)
target_compile_definitions(solve_test PRIVATE CUBES_SHARE="${PROJECT_BINARY_DIR}/share/cubes")
add_dependencies(solve_test cubes_word_lists)
