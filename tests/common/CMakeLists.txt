cubes_test(common_test SOURCES dice_test.cpp files_test.cpp nothing_lost_test.cpp
  random_tables_test.cpp typed_test.cpp values_test.cpp word_table_test.cpp words_test.cpp
  LIBRARIES cubes_files cubes_test_support nlohmann_json::nlohmann_json)
