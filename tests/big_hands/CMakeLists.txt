cubes_test(big_hands_test SOURCES bounds_test.cpp hands_test.cpp peel_test.cpp
  LIBRARIES cubes_big_hand cubes_files cubes_judge cubes_reference cubes_test_support hwy::hwy)
target_compile_definitions(big_hands_test PRIVATE CUBES_SHARE="${PROJECT_BINARY_DIR}/share/cubes")
add_dependencies(big_hands_test cubes_word_lists)
