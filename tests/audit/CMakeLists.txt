# The audit is installed with the other programs, so it is built without the tests too.
add_library(cubes_reference STATIC ../reference/layouts.cpp ../reference/reference.cpp)
target_include_directories(cubes_reference PUBLIC ..)
target_link_libraries(cubes_reference PUBLIC cubes_game PRIVATE TBB::tbb)

add_executable(cubes-audit main.cpp)
target_link_libraries(cubes-audit PRIVATE
  cubes_reference cubes_setup_options fmt::fmt nlohmann_json::nlohmann_json TBB::tbb)
add_dependencies(cubes-audit cubes_word_lists)
