add_executable(cubes-dict main.cpp)
target_link_libraries(cubes-dict PRIVATE cubes_setup_options)

include(${PROJECT_SOURCE_DIR}/cmake/WordLists.cmake)
