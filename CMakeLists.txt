cmake_minimum_required(VERSION 3.22)
project(cubes VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "Exact solver for Crossword Cubes and other letter-dice crosswords")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
add_compile_options(-Wall -Wextra)
# Or position-independent code would keep functions from being inlined.
add_compile_options(-fno-semantic-interposition)
# GCC 12 warns wrongly of `"text" + std::string` (its bug 105329), and of comparing vectors of bytes.
add_compile_options(
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overflow;-Wno-stringop-overread>")
# From 13 it warns wrongly of each function that takes a temporary and returns another reference.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options(-Wno-dangling-reference)
endif()
# Clang warns that GCC 12's own std::stable_sort calls a deprecated function.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
# GCC spends a tenth of its time on collecting garbage, which saves it only a fifth of its memory.
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(--param=ggc-min-heapsize=1048576)
endif()
include_directories(stages include)

option(CUBES_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(CUBES_FUZZ "Build the fuzz targets; needs Clang" OFF)
if(CUBES_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(CUBES_SANITIZE OR CUBES_FUZZ)
  add_compile_options(-O1 -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS
    -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/Dependencies.cmake)
foreach(stage common rolls dict check solve library report)
  add_subdirectory(stages/${stage})
endforeach()
if(CUBES_TABLE)
  add_subdirectory(stages/table)
endif()
add_subdirectory(web)
include(cmake/Install.cmake)
include(cmake/Package.cmake)

option(CUBES_TESTS "Build the tests and the benchmarks" OFF)
if(CUBES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CUBES_FUZZ AND NOT CUBES_TESTS)
  add_subdirectory(tests/fuzz)
endif()
include(cmake/CompileTime.cmake)
