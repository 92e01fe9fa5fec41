if(NOT TARGET cubes_draw)
  add_subdirectory(../draw ../draw)
endif()

add_library(cubes_judge STATIC judge.cpp)
target_link_libraries(cubes_judge PUBLIC cubes_game)

add_library(cubes_results STATIC best.cpp checker.cpp differences.cpp results.cpp)
target_link_libraries(cubes_results PUBLIC cubes_judge cubes_dictionary absl::flat_hash_set)

add_executable(cubes-check main.cpp report.cpp)
target_link_libraries(cubes-check PRIVATE cubes_results cubes_word_options fmt::fmt
  nlohmann_json::nlohmann_json)
add_dependencies(cubes-check cubes_word_lists)
