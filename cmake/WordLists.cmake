# Derives the built-in word lists from SCOWL into share/cubes, beside bin, and compiles them.
#
# SCOWL in the environment may name a folder with its word files, or a release that has them in final/.
if(NOT "$ENV{SCOWL}" STREQUAL "")
  get_filename_component(scowl "$ENV{SCOWL}" ABSOLUTE BASE_DIR ${PROJECT_SOURCE_DIR})
  set(word_folders ${scowl} ${scowl}/final)
  unset(CUBES_SCOWL_DIR CACHE)
  unset(CUBES_SCOWL_NOTICE CACHE)
else()
  set(word_folders /usr/share/dict/scowl)
endif()
find_path(CUBES_SCOWL_DIR english-words.80 PATHS ${word_folders}
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The folder of SCOWL's word files")
if(NOT CUBES_SCOWL_DIR)
  list(GET word_folders 0 folder)
  message(FATAL_ERROR "SCOWL's word files, such as english-words.80, are not in ${folder}. Unpack "
    "SCOWL 2020.12.07 from wordlist.aspell.net, and set SCOWL to its folder; see docs/install.md.")
endif()
# The last is where Debian's package has it, wherever that is unpacked.
find_file(CUBES_SCOWL_NOTICE NAMES copyright Copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  PATHS ${CUBES_SCOWL_DIR} ${CUBES_SCOWL_DIR}/.. ${CUBES_SCOWL_DIR}/../../doc/scowl /usr/share/doc/scowl
  DOC "SCOWL's copyright notice")
if(NOT CUBES_SCOWL_NOTICE)
  message(FATAL_ERROR "SCOWL's notice must go with the lists that are made from it. "
    "Put its file Copyright in ${CUBES_SCOWL_DIR}, or in the folder above.")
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
    COMMAND ${CMAKE_COMMAND} -E env CMAKE=${CMAKE_COMMAND}
      sh ${recipe} ${CUBES_SCOWL_DIR} ${name} ${share}/${name}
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
