cubes_test(common_test SOURCES files_test.cpp game_test.cpp typed_test.cpp word_table_test.cpp words_test.cpp
  LIBRARIES cubes_files cubes_test_support)
