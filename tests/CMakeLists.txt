find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# cubes_test(NAME SOURCES ... LIBRARIES ...): one test program for each folder.
function(cubes_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES} GTest::gmock GTest::gtest_main)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name} DISCOVERY_TIMEOUT 60)
endfunction()

include_directories(${CMAKE_CURRENT_SOURCE_DIR})
foreach(folder support reference common rolls dict check solve big_hands questions whole_game
    output install programs)
  add_subdirectory(${folder})
endforeach()
if(CUBES_TABLE)
  add_subdirectory(table)
  add_subdirectory(fuzz)
endif()
add_subdirectory(bench)
