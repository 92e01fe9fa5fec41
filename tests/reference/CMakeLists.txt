add_library(cubes_reference STATIC layouts.cpp reference.cpp)
target_link_libraries(cubes_reference PUBLIC cubes_game PRIVATE TBB::tbb)

cubes_test(reference_test SOURCES reference_test.cpp LIBRARIES cubes_reference cubes_judge)
