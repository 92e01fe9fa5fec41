add_library(cubes_core STATIC kept_tiles.cpp letter_habits.cpp rack.cpp vocabulary.cpp)
target_link_libraries(cubes_core PUBLIC cubes_trie)
