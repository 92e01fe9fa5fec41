add_library(cubes_bounds STATIC bridges.cpp counting.cpp partition.cpp patterns.cpp required.cpp shapes.cpp)
target_link_libraries(cubes_bounds PUBLIC cubes_core PRIVATE hwy::hwy)
target_compile_definitions(cubes_bounds PUBLIC HWY_WANT_AVX3_DL)
set_source_files_properties(shapes.cpp PROPERTIES COMPILE_OPTIONS ${CUBES_NO_AUTO_VECTORS})
