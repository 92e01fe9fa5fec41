cubes_test(questions_test SOURCES solve_test.cpp
  LIBRARIES cubes_jobs cubes_reference cubes_test_support)
cubes_test(front_ends_test SOURCES front_ends_test.cpp
  LIBRARIES cubes_engine cubes::cubes cubes_run_program)
target_compile_definitions(front_ends_test PRIVATE CUBES_SHARE="${PROJECT_BINARY_DIR}/share/cubes")
add_dependencies(front_ends_test cubes-solve)
