find_package(Threads REQUIRED)
add_library(cubes_run_program STATIC run_program.cpp)
target_link_libraries(cubes_run_program PUBLIC cubes_test_support Threads::Threads)
target_compile_definitions(cubes_run_program PRIVATE CUBES_BIN="${PROJECT_BINARY_DIR}/bin")

# cubes_program_test(STAGE): STAGE_test.cpp runs the built cubes-STAGE.
function(cubes_program_test stage)
  cubes_test(${stage}_program_test SOURCES ${stage}_test.cpp LIBRARIES cubes_run_program ${ARGN})
  add_dependencies(${stage}_program_test cubes-${stage} cubes_word_lists)
endfunction()

cubes_program_test(dict)
cubes_program_test(check)
add_dependencies(check_program_test cubes-solve)
cubes_program_test(rolls)
cubes_program_test(solve nlohmann_json::nlohmann_json)
target_sources(solve_program_test PRIVATE
  solve_lines_test.cpp solve_player_test.cpp solve_rolls_test.cpp solve_stop_test.cpp)
add_dependencies(solve_program_test cubes-check cubes-rolls)
add_test(NAME PythonExample
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/python_example_test.sh ${PROJECT_BINARY_DIR})
cubes_program_test(report nlohmann_json::nlohmann_json)
add_dependencies(report_program_test cubes-rolls cubes-solve)
