# For the innermost searches. GCC would move pairs of bit boards through vector registers, which
# costs a twentieth of their time.
set(CUBES_NO_AUTO_VECTORS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)

# Each layer may include only those after it. Ninja builds in this order, and with the short files
# last, no core waits for a long one.
foreach(layer jobs openings families advice big_hands search bounds core)
  add_subdirectory(${layer})
endforeach()

add_library(cubes_output STATIC
  output/comparison.cpp output/findings.cpp output/grid_text.cpp output/json.cpp
  output/player_text.cpp output/progress_text.cpp output/roll_list.cpp output/text.cpp)
target_link_libraries(cubes_output
  PUBLIC cubes_advice cubes_draw cubes_judge cubes_odds cubes_terms cubes_setup_options fmt::fmt)

add_executable(cubes-solve main.cpp
  commands/batch_input.cpp commands/extremes.cpp commands/many_rolls.cpp commands/maximum.cpp
  commands/one_answer.cpp commands/one_roll.cpp commands/question_line.cpp commands/request.cpp
  commands/session.cpp commands/top.cpp)
target_link_libraries(cubes-solve PRIVATE cubes_jobs cubes_output)
add_dependencies(cubes-solve cubes_word_lists)

# The sample of throws that a roll's optimum is compared with.
configure_file(${PROJECT_SOURCE_DIR}/data/sample.json
  ${PROJECT_BINARY_DIR}/share/cubes/distributions/sample.json COPYONLY)
