# The library cubes_reference is defined with the audit, which is built without the tests too.
cubes_test(reference_test SOURCES reference_test.cpp LIBRARIES cubes_reference cubes_judge)
add_test(NAME Audit COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/../audit/audit_test.sh $<TARGET_FILE:cubes-audit>)
