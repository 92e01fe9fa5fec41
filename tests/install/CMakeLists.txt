# `make test-install` runs ./run, which builds everything again. These tests are the quick ones.
add_test(NAME InstallNeeds COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/needs_test.sh)
if(TARGET cubes-solve)
  add_test(NAME Stages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/stages_test.sh ${PROJECT_BINARY_DIR})
endif()
if(TARGET cubes)
  cubes_test(library_test SOURCES library_test.cpp LIBRARIES cubes::cubes)
endif()
