# What is installed, and the target `product`, which builds just that.
#
# The build folder is laid out as a prefix is: bin, lib and share side by side. The programs and the
# library find share/cubes from their own place, so these names are fixed, and a prefix can move.
add_custom_target(programs)
add_dependencies(programs cubes_word_lists)
add_custom_target(product ALL)
add_dependencies(product programs)

# `make` builds only what it runs, so an installation first builds whatever is missing.
install(CODE "execute_process(COMMAND [[${CMAKE_COMMAND}]] --build [[${PROJECT_BINARY_DIR}]]
  --target product COMMAND_ERROR_IS_FATAL ANY)")

find_program(HELP2MAN help2man)
if(NOT HELP2MAN)
  message(WARNING "Leaving out the man pages, which need help2man")
endif()

function(cubes_install_program name purpose)
  if(NOT TARGET ${name})
    return()
  endif()
  add_dependencies(programs ${name})
  install(TARGETS ${name} RUNTIME DESTINATION bin)
  if(HELP2MAN)
    set(folder ${PROJECT_BINARY_DIR}/share/man/man1)
    set(script ${PROJECT_SOURCE_DIR}/scripts/make-man)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${folder}/${name}.1
      COMMAND ${script} $<TARGET_FILE:${name}> ${purpose} > ${folder}/${name}.1
      DEPENDS ${name} ${script} COMMENT "Making the man page of ${name}" VERBATIM)
    add_custom_target(${name}-man DEPENDS ${folder}/${name}.1)
    add_dependencies(product ${name}-man)
    install(FILES ${folder}/${name}.1 DESTINATION share/man/man1)
  endif()
endfunction()

cubes_install_program(cubes-rolls "count, rank and throw the rolls of letter dice")
cubes_install_program(cubes-dict "compile or list a word list")
cubes_install_program(cubes-solve "find the best crossword for a roll or a game of letter dice")
cubes_install_program(cubes-check "check and score letter-dice crosswords")
cubes_install_program(cubes-audit "prove the maximum of a game of letter dice again, with a plain solver")
cubes_install_program(cubes-table "solve every roll of a game of letter dice")

install(DIRECTORY ${PROJECT_BINARY_DIR}/share/cubes DESTINATION share)
install(FILES LICENSE DESTINATION share/doc/cubes RENAME copyright)

set(docs ${PROJECT_BINARY_DIR}/share/doc/cubes)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
add_custom_command(OUTPUT ${docs}/install.md
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${docs}
  COMMAND ${CMAKE_COMMAND} -DDOCS=${PROJECT_SOURCE_DIR}/docs -DDESTINATION=${docs}
    -P ${CMAKE_CURRENT_LIST_DIR}/ExportDocs.cmake
  DEPENDS ${pages} ${CMAKE_CURRENT_LIST_DIR}/ExportDocs.cmake COMMENT "Copying the docs" VERBATIM)
add_custom_target(cubes_docs DEPENDS ${docs}/install.md)
add_dependencies(product cubes_docs)
install(DIRECTORY ${docs} DESTINATION share/doc)

include(CMakePackageConfigHelpers)
add_dependencies(product cubes)
install(TARGETS cubes EXPORT cubes LIBRARY DESTINATION lib INCLUDES DESTINATION include)
install(DIRECTORY include/cubes DESTINATION include)
# The library needs no other package, so its exported target is all the configuration there is.
install(EXPORT cubes NAMESPACE cubes:: FILE cubesConfig.cmake DESTINATION lib/cmake/cubes)
write_basic_package_version_file(cubesConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/cubesConfigVersion.cmake DESTINATION lib/cmake/cubes)
