cubes_test(whole_game_test
  SOURCES extremes_test.cpp strategies_test.cpp top_test.cpp
  LIBRARIES cubes_jobs cubes_files cubes_reference cubes_test_support hwy::hwy)
target_compile_definitions(whole_game_test PRIVATE CUBES_SHARE="${PROJECT_BINARY_DIR}/share/cubes")
add_dependencies(whole_game_test cubes_word_lists)
