# Writes embedded_data.h, in which each of these files of data/ is a string.
set(CUBES_EMBEDDED_DIR ${PROJECT_BINARY_DIR}/embedded)

set(constants kBananagrams kCubes kCubesBlanks kScores kQless kQlessScores kOffensive1 kOffensive2)
set(files bananagrams cubes cubes-blanks scores qless qless-scores words/offensive-1 words/offensive-2)
set(definitions "")
foreach(constant file IN ZIP_LISTS constants files)
  get_filename_component(path ${CMAKE_CURRENT_LIST_DIR}/../data/${file}.txt ABSOLUTE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  string(APPEND definitions "inline constexpr const char* ${constant} = R\"data(${text})data\";\n")
endforeach()

file(CONFIGURE OUTPUT ${CUBES_EMBEDDED_DIR}/embedded_data.h @ONLY CONTENT [[
// Generated from data/ by cmake/EmbeddedData.cmake.
#pragma once
namespace cubes::embedded {
@definitions@}
]])
