# It works on bytes in memory, so that it also compiles to WebAssembly.
add_library(cubes_judge STATIC dice_match.cpp judge.cpp verdict_json.cpp verdict_text.cpp)
target_link_libraries(cubes_judge PUBLIC cubes_draw cubes_odds cubes_setup fmt::fmt)

# The program, but for its main. It is compiled together with that, which saves seconds.
add_library(cubes_results INTERFACE)
target_sources(cubes_results INTERFACE claims.cpp json_results.cpp results.cpp)
target_link_libraries(cubes_results INTERFACE cubes_judge)

add_executable(cubes-check main.cpp)
target_link_libraries(cubes-check PRIVATE cubes_results cubes_setup_options)
add_dependencies(cubes-check cubes_word_lists)
