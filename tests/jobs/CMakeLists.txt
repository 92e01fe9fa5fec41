cubes_test(jobs_test
  SOURCES batch_test.cpp extremes_test.cpp strategies_test.cpp top_test.cpp
  LIBRARIES cubes_jobs cubes_words cubes_judge cubes_reference cubes_test_support hwy::hwy)
target_compile_definitions(jobs_test PRIVATE CUBES_SHARE="${PROJECT_BINARY_DIR}/share/cubes")
add_dependencies(jobs_test cubes_word_lists)
