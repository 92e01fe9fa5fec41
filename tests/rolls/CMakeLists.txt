cubes_test(rolls_test SOURCES odds_test.cpp ranking_test.cpp roll_tree_test.cpp
  LIBRARIES cubes_ranking cubes_test_support)
