cubes_test(advice_test SOURCES advice_test.cpp LIBRARIES cubes_advice cubes_reference)
