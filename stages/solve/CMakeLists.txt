# One roll's search. It is also compiled to WebAssembly, so it needs nothing but Highway.
add_library(cubes_search STATIC
  bounds/partition.cpp bounds/shapes.cpp
  search/grow.cpp search/hand_solver.cpp search/rack.cpp search/roll_solver.cpp
  search/vocabulary.cpp search/ways.cpp)
target_link_libraries(cubes_search PUBLIC cubes_trie PRIVATE hwy::hwy)
target_compile_definitions(cubes_search PUBLIC HWY_WANT_AVX3_DL)
