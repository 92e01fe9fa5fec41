cubes_test(table_test SOURCES sharing_test.cpp table_test.cpp LIBRARIES cubes_table cubes_reference cubes_test_support)
target_compile_definitions(table_test PRIVATE CUBES_SHARE="${PROJECT_BINARY_DIR}/share/cubes")

cubes_test(table_program_test SOURCES program_test.cpp
  LIBRARIES cubes_run_program cubes_table)
target_compile_definitions(table_program_test PRIVATE
  CUBES_MPIRUN="${MPIEXEC_EXECUTABLE}" CUBES_TABLE_PROGRAM="$<TARGET_FILE:cubes-table>")
add_dependencies(table_program_test cubes-table)
