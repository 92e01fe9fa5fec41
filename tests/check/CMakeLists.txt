cubes_test(check_test SOURCES check_test.cpp draw_test.cpp judge_test.cpp
  LIBRARIES cubes_draw cubes_results cubes_test_support)
