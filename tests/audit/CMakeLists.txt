add_executable(cubes-audit main.cpp)
target_link_libraries(cubes-audit PRIVATE
  cubes_reference cubes_setup_options fmt::fmt nlohmann_json::nlohmann_json TBB::tbb)
set_target_properties(cubes-audit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_test(NAME Audit COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/audit_test.sh $<TARGET_FILE:cubes-audit>)
