find_package(absl REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# Some systems, such as Ubuntu 22.04, have Highway without its CMake package.
find_package(hwy QUIET)
if(NOT TARGET hwy::hwy)
  pkg_check_modules(libhwy REQUIRED IMPORTED_TARGET libhwy)
  add_library(hwy::hwy ALIAS PkgConfig::libhwy)
  set(hwy_VERSION ${libhwy_VERSION})
endif()
if(hwy_VERSION AND hwy_VERSION VERSION_LESS 0.17) # which brought LoadInterleaved2
  message(FATAL_ERROR "Highway ${hwy_VERSION} is too old: 0.17 or later is needed. Install a newer "
    "one and name its prefix in CMAKE_PREFIX_PATH, or use environment.yml; see docs/install.md.")
endif()

# Only cubes-table uses these two. It needs SQLite, and without MPI it runs on one machine only.
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
find_package(SQLite3 QUIET)
if(NOT SQLite3_FOUND)
  message(STATUS "Leaving out cubes-table, which needs SQLite")
elseif(NOT MPI_FOUND)
  message(STATUS "cubes-table will not run on a cluster, which needs Open MPI")
endif()
set(CUBES_TABLE ${SQLite3_FOUND})
if(SQLite3_FOUND AND NOT TARGET SQLite3::SQLite3) # as newer versions of CMake call it
  add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()
