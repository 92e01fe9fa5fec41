cubes_test(dict_test SOURCES dictionary_test.cpp setup_test.cpp LIBRARIES cubes_setup cubes_test_support)
