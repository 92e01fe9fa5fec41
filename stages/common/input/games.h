// The built-in games, whose files in data/ are part of the program.
#pragma once

#include <span>
#include <string_view>

#include "common/game/game.h"

namespace cubes {

struct BuiltInGame {
  std::string_view name;
  std::string_view dice;    ///< The text of its dice file.
  std::string_view values;  ///< The text of its file of letter values.
  int min_word;
  bool use_all;
};

/// The default game first.
std::span<const BuiltInGame> built_in_games();

/// Both throw InputError if no game has that name.
const BuiltInGame& find_game(std::string_view name);
Game make_game(std::string_view name = "crossword-cubes");

}  // namespace cubes
