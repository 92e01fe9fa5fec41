cubes_test(table_test SOURCES repair_test.cpp sharing_test.cpp table_test.cpp
  LIBRARIES cubes_table cubes_reference cubes_test_support)
target_compile_definitions(table_test PRIVATE CUBES_SHARE="${PROJECT_BINARY_DIR}/share/cubes")

# cubes-table as it is built where MPI is missing.
set(table ${PROJECT_SOURCE_DIR}/stages/table)
add_executable(cubes-table-no-mpi ${table}/main.cpp ${table}/work/no_cluster.cpp)
target_link_libraries(cubes-table-no-mpi PRIVATE cubes_table_commands)
set_target_properties(cubes-table-no-mpi PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(cubes_no_locks MODULE no_locks.cpp)
target_link_libraries(cubes_no_locks PRIVATE ${CMAKE_DL_LIBS})
# It is loaded before the sanitizers have started.
target_compile_options(cubes_no_locks PRIVATE -fno-sanitize=all)
target_link_options(cubes_no_locks PRIVATE -fno-sanitize=all)

cubes_test(table_program_test SOURCES program_test.cpp LIBRARIES cubes_run_program cubes_table)
target_compile_definitions(table_program_test PRIVATE
  CUBES_TABLE_PROGRAM="$<TARGET_FILE:cubes-table>"
  CUBES_TABLE_NO_MPI="$<TARGET_FILE:cubes-table-no-mpi>"
  CUBES_NO_LOCKS="$<TARGET_FILE:cubes_no_locks>")
add_dependencies(table_program_test cubes-table cubes-table-no-mpi cubes_no_locks)
if(MPI_FOUND)
  target_sources(table_program_test PRIVATE cluster_test.cpp)
  target_compile_definitions(table_program_test PRIVATE CUBES_MPIRUN="${MPIEXEC_EXECUTABLE}")
endif()
