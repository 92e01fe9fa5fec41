# The page: `cubes-site` gathers it in site/, in the build folder. It needs `npm ci` run here.
#
# Emscripten compiles the sources of the native targets, so the two builds cannot drift apart.

# The engine is plain C++. This native build of it is for the tests and clang-tidy, and names what it
# needs.
add_library(cubes_engine STATIC EXCLUDE_FROM_ALL engine/engine.cpp engine/exports.cpp)
target_include_directories(cubes_engine INTERFACE engine)
target_link_libraries(cubes_engine PRIVATE cubes_solve)

find_program(CUBES_EMXX em++)
if(NOT CUBES_EMXX)
  return()
endif()

set(site ${PROJECT_BINARY_DIR}/site)
set(here ${CMAKE_CURRENT_BINARY_DIR})
set(flags -std=c++20 -O3 -DNDEBUG -msimd128 -fwasm-exceptions -DFMT_HEADER_ONLY)
file(MAKE_DIRECTORY ${here}/include)

# /usr/include holds this machine's C library too, so Emscripten gets links to just these.
foreach(header absl fmt hwy nlohmann utf8proc.h xxhash.h)
  find_path(CUBES_FOLDER_OF_${header} ${header} NO_SYSTEM_ENVIRONMENT_PATH) # fmt is a program too
  if(CUBES_FOLDER_OF_${header})
    file(CREATE_LINK ${CUBES_FOLDER_OF_${header}}/${header} ${here}/include/${header} SYMBOLIC)
  endif()
endforeach()

# Appends to `sources` those of a target, and of each of our libraries that it links.
function(cubes_collect_sources target)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(own ${target} SOURCES)
  list(TRANSFORM own PREPEND ${folder}/ REGEX "^[^/]")
  list(APPEND sources ${own})
  get_target_property(libraries ${target} LINK_LIBRARIES)
  list(FILTER libraries INCLUDE REGEX "^cubes_")
  foreach(library IN LISTS libraries)
    cubes_collect_sources(${library})
  endforeach()
  set(sources ${sources} PARENT_SCOPE)
endfunction()

# A launcher such as ccache goes before Emscripten's own Clang.
set(compile ${CUBES_EMXX})
if(CMAKE_CXX_COMPILER_LAUNCHER)
  list(PREPEND compile ${CMAKE_COMMAND} -E env EM_COMPILER_WRAPPER=${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

set(sources ${CMAKE_CURRENT_SOURCE_DIR}/engine/utf8proc.cpp)
cubes_collect_sources(cubes_engine)
list(REMOVE_DUPLICATES sources)
list(TRANSFORM sources REPLACE ".*/text/decoder.cpp" ${CMAKE_CURRENT_SOURCE_DIR}/engine/stand_ins.cpp)
foreach(source IN LISTS sources)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
  string(MAKE_C_IDENTIFIER ${name} object)
  set(object ${here}/${object}.o)
  add_custom_command(OUTPUT ${object}
    COMMAND ${compile} ${flags} -I${PROJECT_SOURCE_DIR}/stages -I${PROJECT_SOURCE_DIR}/include
      -I${PROJECT_BINARY_DIR}/embedded
      -isystem ${here}/include -MD -MF ${object}.d -c ${source} -o ${object}
    DEPENDS ${source} DEPFILE ${object}.d COMMENT "Compiling ${name} to WebAssembly" VERBATIM)
  list(APPEND objects ${object})
endforeach()

# Debian keeps the modules of Emscripten's optimiser where only its own Node.js looks.
add_custom_command(OUTPUT ${here}/cubes.js ${here}/cubes.wasm
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs
    ${CUBES_EMXX} ${flags} ${objects} -o ${here}/cubes.js --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB
    -sEXPORTED_FUNCTIONS=_cubes_call,_cubes_bytes,_cubes_size
    -sEXPORTED_RUNTIME_METHODS=ccall,HEAPU8
  DEPENDS ${objects} COMMENT "Linking the WebAssembly engine" VERBATIM)

add_custom_target(cubes-site
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/tools/gather.js ${here} ${PROJECT_BINARY_DIR}/share/cubes ${site}
  DEPENDS ${here}/cubes.js COMMENT "Gathering the page" VERBATIM)
add_dependencies(cubes-site cubes_word_texts)
