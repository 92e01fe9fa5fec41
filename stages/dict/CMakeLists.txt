add_executable(cubes-dict main.cpp listing.cpp)
target_link_libraries(cubes-dict PRIVATE cubes_setup_options nlohmann_json::nlohmann_json)

include(${PROJECT_SOURCE_DIR}/cmake/WordLists.cmake)
