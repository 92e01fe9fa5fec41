add_library(cubes_reference STATIC layouts.cpp reference.cpp)
target_link_libraries(cubes_reference PUBLIC cubes_game PRIVATE TBB::tbb)
