# One shared library with all our code inside, and only include/cubes visible. Its users then need
# none of the headers or static libraries that it was built from.
add_library(cubes SHARED cubes.cpp)
add_library(cubes::cubes ALIAS cubes)
target_include_directories(cubes INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(cubes INTERFACE cxx_std_17)
target_link_libraries(cubes PRIVATE cubes_jobs cubes_files)
if(NOT APPLE) # whose linker lacks this option, and also shows the static libraries' names
  target_link_options(cubes PRIVATE LINKER:--exclude-libs,ALL)
endif()
# The binary interface has a version of its own: raise it when a type in the header changes its
# layout.
set_target_properties(cubes PROPERTIES
  VERSION 4.0.0 SOVERSION 4
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
add_dependencies(cubes cubes_word_lists)
