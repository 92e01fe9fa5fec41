# The Debian package. dpkg-shlibdeps reads its dependencies from the binaries.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The cubes project")
set(CPACK_PACKAGE_DESCRIPTION
  "Finds the best crossword for a roll of letter dice, and proves a game's highest score.
Holds the programs, word lists derived from SCOWL, and a C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
if(CUBES_TABLE AND MPI_FOUND)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS openmpi-bin)
endif()
include(CPack)
