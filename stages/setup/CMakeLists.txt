# These two work on bytes in memory, so that they also compile to WebAssembly.
add_library(cubes_setup STATIC built_in_lists.cpp game.cpp limits.cpp ruling.cpp setup.cpp)
target_link_libraries(cubes_setup PUBLIC cubes_dictionary)

add_library(cubes_terms STATIC differences.cpp terms.cpp)
target_link_libraries(cubes_terms PUBLIC cubes_setup nlohmann_json::nlohmann_json)

add_library(cubes_setup_options STATIC options.cpp)
target_link_libraries(cubes_setup_options PUBLIC cubes_setup cubes_cli)
add_dependencies(cubes_setup_options cubes_word_texts)
