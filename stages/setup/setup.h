// From settings to a game and its word list. The programs, the library and the page all start
// here, so it uses no file system and no logger.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/files/bytes.h"
#include "common/game/game.h"
#include "common/text/spelling.h"
#include "common/text/wording.h"
#include "dict/dictionary.h"
#include "setup/settings.h"

namespace cubes {

/// How set-up reaches the outside world.
struct Sources {
  /// A file that the settings name. Throws InputError if it is unreadable, or over `limit` bytes.
  std::function<Bytes(const std::string& path, std::size_t limit)> file;
  /// A file of a built-in list, such as "large.bin" or "large.txt"; none if it is missing.
  std::function<std::optional<Bytes>(const std::string& name)> built_in;
  /// Is told what was left out or taken for granted.
  Notify notify = [](const std::string& /*message*/) {};
};

/// A game without its word list.
struct GameSetup {
  Game game;
  /// For typed rolls and grids: the game's alphabet, with `fold_accents` applied.
  Spelling spelling;
  /// A built-in game's name, or "custom" if the dice or the values come from a file.
  std::string name;
  /// The words that the user banned, sorted. These are the ones to show, since
  /// `game.rules.banned` also holds those that `family_safe` leaves out.
  std::vector<Word> own_bans{};
};

struct Setup : GameSetup {
  /// All the lists together, with the allowed words. Rules and bans are left to the search.
  Dictionary dictionary{};
  /// The words that the user allowed, sorted.
  std::vector<Word> allowed{};
  GameSettings settings{};
};

/// Throws InputError, which names a setting by its option on the command line.
Setup set_up(const GameSettings& settings, const Sources& sources);

/// The first half of `set_up`, for a job that needs no words.
GameSetup set_up_game(const GameSettings& settings, const Sources& sources);
/// The second half.
Setup set_up_words(const GameSetup& game, const GameSettings& settings, const Sources& sources);

/// What messages call a file: its path, or "standard input" for `-`.
inline std::string name_of_file(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

}  // namespace cubes
