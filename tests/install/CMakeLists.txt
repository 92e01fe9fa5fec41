# `make test-install` runs ./run, which builds everything again. These tests are the quick ones.
add_test(NAME InstallNeeds COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/needs_test.sh)
add_test(NAME SkippedChecks COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/ci_test.sh)
add_test(NAME ManPages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man_test.sh)
add_test(NAME LayersAndLinks COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/lint_test.sh ${PROJECT_BINARY_DIR})
add_test(NAME Stages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/stages_test.sh ${PROJECT_BINARY_DIR})
cubes_test(library_test SOURCES library_test.cpp LIBRARIES cubes::cubes)
