# Derives the built-in word lists from SCOWL into share/cubes, beside bin, and compiles them.
find_path(CUBES_SCOWL_DIR english-words.80 PATHS /usr/share/dict/scowl NO_CMAKE_FIND_ROOT_PATH
  DOC "The folder of SCOWL's word files")
find_file(CUBES_SCOWL_NOTICE NAMES copyright Copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/doc/scowl ${CUBES_SCOWL_DIR}/.. DOC "SCOWL's copyright notice")
if(NOT CUBES_SCOWL_DIR OR NOT CUBES_SCOWL_NOTICE)
  message(FATAL_ERROR "SCOWL was not found: install the package scowl, "
    "or set CUBES_SCOWL_DIR and CUBES_SCOWL_NOTICE")
endif()

set(share ${PROJECT_BINARY_DIR}/share/cubes)
set(recipe ${PROJECT_SOURCE_DIR}/data/derive-word-list)
configure_file(${CUBES_SCOWL_NOTICE} ${share}/SCOWL-NOTICE.txt COPYONLY)

set(texts "")
set(compiled "")
file(GLOB own_words CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/words/*.txt)
foreach(name large common international large-1 common-1 international-1)
  list(APPEND texts ${share}/${name}.txt)
  list(APPEND compiled ${share}/${name}.bin)
  add_custom_command(OUTPUT ${share}/${name}.txt ${share}/${name}.source
    COMMAND sh ${recipe} ${CUBES_SCOWL_DIR} ${name} ${share}/${name}
    DEPENDS ${recipe} ${own_words} ${CUBES_SCOWL_DIR}/english-words.80
    COMMENT "Deriving the ${name} word list from SCOWL" VERBATIM)
  # Without its compiled file, a built-in list is read from its text.
  add_custom_command(OUTPUT ${share}/${name}.bin
    COMMAND ${CMAKE_COMMAND} -E rm -f ${share}/${name}.bin
    COMMAND cubes-dict --lexicon ${name} --out ${share}/${name}.bin > ${name}.log
    DEPENDS cubes-dict ${share}/${name}.txt
    COMMENT "Compiling the ${name} word list" VERBATIM)
endforeach()

# A program that loads the built-in lists at full speed depends on cubes_word_lists.
add_custom_target(cubes_word_texts DEPENDS ${texts})
add_custom_target(cubes_word_lists ALL DEPENDS ${compiled})
add_dependencies(cubes_word_lists cubes_word_texts)
