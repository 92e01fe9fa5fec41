# One roll's search. It is also compiled to WebAssembly, so it needs nothing but Highway.
add_library(cubes_search STATIC
  blank_placings.cpp familiar.cpp fill.cpp grow.cpp hand_solver.cpp letter_tries.cpp
  placements.cpp quick_look.cpp roll_solver.cpp task_words.cpp trail.cpp)
target_link_libraries(cubes_search PUBLIC cubes_bounds PRIVATE hwy::hwy)
set_source_files_properties(grow.cpp PROPERTIES COMPILE_OPTIONS ${CUBES_NO_AUTO_VECTORS})
