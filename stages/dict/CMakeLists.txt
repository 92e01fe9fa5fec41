add_library(cubes_trie STATIC trie.cpp)
target_link_libraries(cubes_trie PUBLIC cubes_game)

add_library(cubes_dictionary STATIC dictionary.cpp)
target_link_libraries(cubes_dictionary PUBLIC cubes_trie cubes_input)

add_executable(cubes-dict main.cpp listing.cpp)
target_link_libraries(cubes-dict PRIVATE cubes_setup_options nlohmann_json::nlohmann_json)

include(${PROJECT_SOURCE_DIR}/cmake/WordLists.cmake)
