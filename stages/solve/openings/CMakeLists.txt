add_library(cubes_openings STATIC opening_solver.cpp outlook.cpp ranked_words.cpp word_sums.cpp)
target_link_libraries(cubes_openings PUBLIC cubes_families)
