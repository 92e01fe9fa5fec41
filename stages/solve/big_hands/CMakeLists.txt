# Hands of more than 16 tiles. It is also compiled to WebAssembly.
add_library(cubes_big_hands STATIC
  big_hand_solver.cpp bounds.cpp deal.cpp group_layer.cpp join.cpp mend.cpp moves.cpp peel.cpp
  prefixes.cpp prices.cpp rearrange.cpp row_layer.cpp ruin.cpp standing.cpp tabletop.cpp
  word_finder.cpp word_layer.cpp workbench.cpp)
target_link_libraries(cubes_big_hands PUBLIC cubes_search)
# So that every processor rounds the prices alike.
target_compile_options(cubes_big_hands PRIVATE -ffp-contract=off)
