add_executable(cubes-fuzz targets.cpp)
target_link_libraries(cubes-fuzz PRIVATE cubes_results cubes_ranking cubes_table)
if(CUBES_FUZZ)
  target_link_options(cubes-fuzz PRIVATE -fsanitize=fuzzer)
  return()
endif()

# Without libFuzzer, the tests run each target on its seeds.
target_sources(cubes-fuzz PRIVATE replay.cpp)
target_link_libraries(cubes-fuzz PRIVATE cubes_test_support)
set_target_properties(cubes-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS seeds.txt)
file(STRINGS seeds.txt rows REGEX "^[a-z]")
foreach(row IN LISTS rows)
  string(REGEX MATCH "^([a-z]+) +(.*)" row "${row}")
  add_test(NAME FuzzSeeds.${CMAKE_MATCH_1} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests
    COMMAND sh -c "CUBES_FUZZ_TARGET=${CMAKE_MATCH_1} \"$0\" ${CMAKE_MATCH_2}" $<TARGET_FILE:cubes-fuzz>)
endforeach()
