add_library(cubes_trie STATIC trie.cpp)
target_link_libraries(cubes_trie PUBLIC cubes_game)
