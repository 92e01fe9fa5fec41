cmake_minimum_required(VERSION 3.22)
project(cubes VERSION 1.0.0 LANGUAGES CXX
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
# GCC 12 warns wrongly of `"text" + std::string` (its bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
include_directories(stages include)

include(cmake/Dependencies.cmake)
foreach(stage common rolls dict check solve table)
  add_subdirectory(stages/${stage})
endforeach()

option(CUBES_TESTS "Build the tests and the benchmarks" OFF)
if(CUBES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
