# For the innermost searches. GCC would move pairs of bit boards through vector registers, which
# costs a twentieth of their time.
set_source_files_properties(bounds/shapes.cpp roll/grow.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)

# Ninja builds in this order, and with the short files last, no core waits for a long one.

# The program, but for its main. It is compiled together with that, which saves seconds.
add_library(cubes_solve_cli INTERFACE)
target_sources(cubes_solve_cli INTERFACE cli/batch.cpp cli/comparison.cpp cli/json_lines.cpp
  cli/one_answer.cpp cli/roll_lists.cpp cli/session.cpp cli/text.cpp)
target_link_libraries(cubes_solve_cli INTERFACE cubes_jobs cubes_setup_options)

add_executable(cubes-solve cli/main.cpp)
target_link_libraries(cubes-solve PRIVATE cubes_solve_cli)
add_dependencies(cubes-solve cubes_word_lists)

# The whole game, on oneTBB.
add_library(cubes_jobs STATIC solve_game.cpp
  whole_game/best_rolls.cpp whole_game/maximum.cpp whole_game/rounds.cpp
  whole_game/shortlist.cpp whole_game/top.cpp whole_game/worst_rolls.cpp)
target_link_libraries(cubes_jobs PUBLIC cubes_solve cubes_strategies)
add_library(cubes_strategies STATIC
  whole_game/playable.cpp
  whole_game/families/by_families.cpp
  whole_game/families/families.cpp whole_game/families/merging.cpp whole_game/families/unmerge.cpp
  whole_game/openings/by_openings.cpp whole_game/openings/opening_solver.cpp
  whole_game/openings/ranked_words.cpp whole_game/openings/word_sums.cpp)
target_link_libraries(cubes_strategies PUBLIC cubes_ranking cubes_roll TBB::tbb)

# These four are also compiled to WebAssembly, where a stand-in takes the place of cubes_jobs.
add_library(cubes_solve STATIC answer_json.cpp read_question.cpp solve.cpp take_back.cpp)
target_link_libraries(cubes_solve PUBLIC cubes_big_hand cubes_judge INTERFACE cubes_jobs)
add_library(cubes_big_hand STATIC big_hand/best_so_far.cpp big_hand/big_hand_solver.cpp
  big_hand/bounds.cpp big_hand/by_groups.cpp big_hand/by_rows.cpp big_hand/by_words.cpp
  big_hand/deal.cpp big_hand/mend.cpp big_hand/moves.cpp big_hand/peel.cpp big_hand/prices.cpp
  big_hand/ruin.cpp big_hand/search_state.cpp big_hand/tabletop.cpp big_hand/word_finder.cpp)
target_link_libraries(cubes_big_hand PUBLIC cubes_roll)
add_library(cubes_roll STATIC roll/fill.cpp roll/fullest_grid.cpp roll/grow.cpp
  roll/placements.cpp roll/roll_solver.cpp roll/scouts.cpp
  roll/selection_solver.cpp
  roll/task_words.cpp roll/trail.cpp)
target_link_libraries(cubes_roll PUBLIC cubes_bounds PRIVATE hwy::hwy)
add_library(cubes_bounds STATIC bounds/bridges.cpp bounds/counting.cpp bounds/partition.cpp
  bounds/patterns.cpp bounds/shapes.cpp
  core/letter_habits.cpp core/rack.cpp core/vocabulary.cpp)
target_link_libraries(cubes_bounds PUBLIC cubes_words PRIVATE hwy::hwy)
target_compile_definitions(cubes_bounds PUBLIC HWY_WANT_AVX3_DL)

# The sample of throws that a roll's optimum is compared with.
configure_file(${PROJECT_SOURCE_DIR}/data/sample.json
  ${PROJECT_BINARY_DIR}/share/cubes/distributions/sample.json COPYONLY)
