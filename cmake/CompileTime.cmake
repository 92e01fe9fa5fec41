# Shortens the build, by settings on targets that are already defined.

# Sets `targets` to those that are compiled in a folder and below it.
function(cubes_compiled_targets folder)
  get_directory_property(own DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  set(found "")
  foreach(target IN LISTS own)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "EXECUTABLE|STATIC_LIBRARY|SHARED_LIBRARY")
      list(APPEND found ${target})
    endif()
  endforeach()
  get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(child IN LISTS children)
    cubes_compiled_targets(${child})
    list(APPEND found ${targets})
  endforeach()
  set(targets ${found} PARENT_SCOPE)
endfunction()

# Under the sanitizers, only these run for longer than it takes to optimise them.
set(hot big_hand bounds game input judge odds ranking reference roll sharing strategies words)
list(TRANSFORM hot PREPEND cubes_)
# In a release, these gain nothing from more than -O1: the tests, and what reads options, loads,
# prints and hands work to the others.
set(cold cli draw files jobs setup setup_options solve table_commands)
list(JOIN cold | cold)
set(cold "^cubes_(${cold})$|^cubes-(check|dict|report|rolls|solve|table.*)$|_test$")
# Among those, these only read options, and print what others have worked out.
set(run_once "^cubes(_cli|-dict|-report)$")
# Only these, where nearly all the time goes, keep -O3. The rest get -O2.
set(innermost "^cubes_(bounds|roll|sharing)$")

if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_FLAGS_RELEASE MATCHES -O3 AND NOT CUBES_SANITIZE)
  set(is_release TRUE)
endif()

# Each kind of vector instructions costs seconds, and hardly a processor in use stops at SSSE3.
target_compile_definitions(cubes_bounds PUBLIC HWY_DISABLED_TARGETS=HWY_SSSE3)

cubes_compiled_targets(${PROJECT_SOURCE_DIR})
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")

# Moves the sources of some libraries into another, which they then link. Libraries that use the
# same templates compile in two thirds of the time as one file.
function(cubes_compile_with host)
  list(TRANSFORM ARGN PREPEND cubes_ OUTPUT_VARIABLE guests)
  foreach(guest IN LISTS guests)
    get_target_property(folder ${guest} SOURCE_DIR)
    get_target_property(sources ${guest} SOURCES)
    get_target_property(libraries ${guest} LINK_LIBRARIES)
    list(TRANSFORM sources PREPEND ${folder}/)
    list(REMOVE_ITEM libraries cubes_${host})
    target_sources(cubes_${host} PRIVATE ${sources})
    target_link_libraries(cubes_${host} PRIVATE ${libraries})
    set_target_properties(${guest} PROPERTIES SOURCES ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${guest} PRIVATE cubes_${host})
    list(REMOVE_ITEM targets ${guest})
  endforeach()
  set(targets ${targets} PARENT_SCOPE)
endfunction()

if(is_release AND CMAKE_UNITY_BUILD)
  cubes_compile_with(input game ranking words)
  cubes_compile_with(setup draw files judge odds)
  cubes_compile_with(cli setup_options)
  cubes_compile_with(strategies big_hand)
  cubes_compile_with(jobs solve)
endif()

# Reading the libraries' headers takes seconds for each file, so `make` precompiles them. That holds
# only for the very same options, so it is done for each of the two lower levels.
if(is_release AND CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(headers_O2 algorithm array atomic chrono cmath filesystem functional map memory mutex numeric
    optional set span string vector absl/algorithm/container.h)
  set(headers_O1 ${headers_O2} nlohmann/json.hpp)
  foreach(level O1 O2)
    add_library(cubes_headers_${level} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_compile_options(cubes_headers_${level} PRIVATE -${level})
    list(TRANSFORM headers_${level} REPLACE ".+" "<\\0>")
    target_precompile_headers(cubes_headers_${level} PRIVATE ${headers_${level}})
  endforeach()
endif()

# With CMAKE_UNITY_BUILD, a target is compiled as one file, so its headers are read once. Highway
# compiles some files once for each instruction set, and those must stay alone.
function(cubes_join_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(TRANSFORM sources PREPEND ${folder}/ REGEX "^[^/]")
  foreach(source IN LISTS sources)
    if(NOT EXISTS ${source}) # it is generated
      continue()
    endif()
    file(STRINGS ${source} dispatch REGEX "hwy/foreach_target.h")
    get_source_file_property(options ${source} TARGET_DIRECTORY ${target} COMPILE_OPTIONS)
    if(dispatch OR options)
      set_source_files_properties(${source} TARGET_DIRECTORY ${target}
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()

# For a program or a static library of stages/ that has no options of its own.
function(cubes_share_headers target level)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(type ${target} TYPE)
  get_target_property(options ${target} COMPILE_OPTIONS)
  get_directory_property(usual COMPILE_OPTIONS)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
  if(TARGET cubes_headers_${level} AND folder MATCHES ^stages/ AND NOT type STREQUAL SHARED_LIBRARY
     AND options STREQUAL usual)
    target_precompile_headers(${target} REUSE_FROM cubes_headers_${level})
    target_compile_options(${target} PRIVATE -fPIC) # a program would have -fPIE
  endif()
endfunction()

foreach(target IN LISTS targets)
  cubes_join_sources(${target})
  if(CUBES_SANITIZE AND target IN_LIST hot)
    target_compile_options(${target} PRIVATE -g1)
  elseif(CUBES_SANITIZE)
    target_compile_options(${target} PRIVATE -O0)
  elseif(is_release AND NOT target MATCHES ${innermost})
    set(level O2)
    if(target MATCHES ${cold})
      set(level O1)
    endif()
    cubes_share_headers(${target} ${level})
    target_compile_options(${target} PRIVATE -${level})
    if(target MATCHES ${run_once})
      target_compile_options(${target} PRIVATE -Og)
    endif()
  endif()
endforeach()
