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
set(hot bounds core dictionary families game input judge odds ranking reference search sharing trie)
list(TRANSFORM hot PREPEND cubes_)

cubes_compiled_targets(${PROJECT_SOURCE_DIR})
foreach(target IN LISTS targets)
  # With CMAKE_UNITY_BUILD, a target is compiled as one file, so its headers are read once. Highway
  # compiles some files once for each instruction set, and those must stay alone.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(TRANSFORM sources PREPEND ${folder}/ REGEX "^[^/]")
  foreach(source IN LISTS sources)
    if(NOT EXISTS ${source}) # it is generated
      continue()
    endif()
    file(STRINGS ${source} dispatch REGEX "hwy/foreach_target.h")
    if(dispatch)
      set_source_files_properties(${source} TARGET_DIRECTORY ${target}
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()

  if(CUBES_SANITIZE AND target IN_LIST hot)
    target_compile_options(${target} PRIVATE -g1)
  elseif(CUBES_SANITIZE)
    target_compile_options(${target} PRIVATE -O0)
  # In a release, tests and the reading of options gain nothing from more than this.
  elseif(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_FLAGS_RELEASE MATCHES -O3
         AND target MATCHES "_test$|_cli$")
    target_compile_options(${target} PRIVATE -O1)
  endif()
endforeach()
