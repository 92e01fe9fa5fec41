add_library(cubes_trie STATIC trie.cpp)
target_link_libraries(cubes_trie PUBLIC cubes_game)

add_library(cubes_dictionary STATIC dictionary.cpp)
target_link_libraries(cubes_dictionary PUBLIC cubes_trie cubes_input)

add_library(cubes_word_options STATIC word_options.cpp)
target_link_libraries(cubes_word_options PUBLIC cubes_terms cubes_setup_options)

if(NOT TARGET cubes_setup)
  add_subdirectory(../setup ${PROJECT_BINARY_DIR}/stages/setup)
endif()

add_executable(cubes-dict main.cpp listing.cpp)
target_link_libraries(cubes-dict PRIVATE cubes_setup_options nlohmann_json::nlohmann_json)

include(${PROJECT_SOURCE_DIR}/cmake/WordLists.cmake)
