add_library(cubes_game STATIC game/grid.cpp)
target_link_libraries(cubes_game PUBLIC absl::algorithm_container)

# Works on bytes in memory, so that it also compiles to WebAssembly.
add_library(cubes_input STATIC
  files/container.cpp
  input/dice.cpp input/roll_reader.cpp input/typed.cpp input/values.cpp
  input/word_list.cpp input/word_table.cpp
  json/parser.cpp
  text/cells.cpp text/decoder.cpp text/header.cpp text/json_rows.cpp text/lines.cpp
  text/row_reader.cpp text/spelling.cpp text/unicode.cpp text/wording.cpp)
target_link_libraries(cubes_input PUBLIC cubes_game nlohmann_json::nlohmann_json
  PRIVATE Iconv::Iconv PkgConfig::utf8proc PkgConfig::xxhash)

# Checking a compiled dictionary is most of a program's start, so use the widest vectors.
include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::xxhash)
check_cxx_symbol_exists(XXH3_64bits_dispatch xxh_x86dispatch.h CUBES_XXH3_DISPATCH)
if(CUBES_XXH3_DISPATCH)
  target_compile_definitions(cubes_input PRIVATE CUBES_XXH3_DISPATCH)
endif()

add_library(cubes_files STATIC files/input_file.cpp files/write_file.cpp)
target_link_libraries(cubes_files PUBLIC cubes_input PRIVATE ${CMAKE_DL_LIBS})

add_library(cubes_cli STATIC cli/command_line.cpp cli/program.cpp
  cli/progress_line.cpp cli/stopper.cpp)
target_link_libraries(cubes_cli PUBLIC cubes_files PRIVATE CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(cubes_cli PRIVATE CUBES_VERSION="${PROJECT_VERSION}")

add_library(cubes_draw STATIC draw/boxes.cpp draw/svg.cpp)
target_link_libraries(cubes_draw PUBLIC cubes_game PRIVATE cubes_input fmt::fmt)

# These two work on bytes in memory too.
add_library(cubes_words STATIC words/dictionary.cpp words/trie.cpp)
target_link_libraries(cubes_words PUBLIC cubes_input)

include(${PROJECT_SOURCE_DIR}/cmake/EmbeddedData.cmake)
add_library(cubes_setup STATIC
  files/json.cpp setup/built_in.cpp setup/differences.cpp setup/game.cpp setup/own_rules.cpp setup/ruling.cpp setup/setup.cpp
  setup/sources.cpp setup/terms.cpp)
target_include_directories(cubes_setup PRIVATE ${CUBES_EMBEDDED_DIR})
target_link_libraries(cubes_setup PUBLIC cubes_words)

add_library(cubes_setup_options STATIC setup/options.cpp)
target_link_libraries(cubes_setup_options PUBLIC cubes_setup cubes_cli)
add_dependencies(cubes_setup_options cubes_word_texts)
