# Only scikit-build-core comes here. The package's folder is laid out as a prefix is, so that the
# library finds its word lists in share/cubes, beside lib.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_STATIC NB_SUPPRESS_WARNINGS binding.cpp)
target_link_libraries(_core PRIVATE cubes::cubes)
set_target_properties(_core PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/lib)
# A wheel cannot hold the links that a versioned library has.
set_property(TARGET cubes PROPERTY VERSION)
set_property(TARGET cubes PROPERTY SOVERSION)
set_property(TARGET cubes PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS _core LIBRARY DESTINATION crossword_cubes COMPONENT python)
install(TARGETS cubes LIBRARY DESTINATION crossword_cubes/lib COMPONENT python)
# The first edition is seldom needed, so it is compiled from its text when it is.
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/cubes DESTINATION crossword_cubes/share
  COMPONENT python PATTERN *-1.bin EXCLUDE PATTERN distributions EXCLUDE)
