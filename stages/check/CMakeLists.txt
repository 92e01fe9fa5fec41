# It works on bytes in memory, so that it also compiles to WebAssembly.
add_library(cubes_judge STATIC dice_match.cpp fault_text.cpp judge.cpp verdict_json.cpp)
target_link_libraries(cubes_judge PUBLIC cubes_setup)

add_library(cubes_results STATIC claims.cpp json_file.cpp json_results.cpp
  report.cpp results.cpp)
target_link_libraries(cubes_results PUBLIC cubes_judge cubes_odds cubes_terms absl::flat_hash_set
  PRIVATE cubes_draw fmt::fmt)

add_executable(cubes-check main.cpp)
target_link_libraries(cubes-check PRIVATE cubes_draw cubes_odds cubes_results cubes_setup_options)
add_dependencies(cubes-check cubes_word_lists)
