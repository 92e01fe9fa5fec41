// From settings to a game and its word list. The programs, the library and the page all start
// here, so it uses no file system and no logger.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/game/game.h"
#include "common/text/spelling.h"
#include "dict/dictionary.h"
#include "dict/word_subset.h"
#include "setup/built_in_lists.h"
#include "setup/settings.h"
#include "setup/sources.h"

namespace cubes {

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
  /// The slurs and obscenities, sorted, which `family_safe` bans. Without that, they are read only
  /// with the word list.
  std::vector<Word> offensive{};
  std::optional<Diagnostic> why_no_dice{};

  /// Throws InputError if the game has no dice.
  void require_dice() const {
    if (why_no_dice) throw InputError(*why_no_dice);
  }
  /// Sets `game.rules.banned` from `own_bans` and `offensive`.
  void apply_bans(bool family_safe);
};

struct Setup : GameSetup {
  /// All the lists together, with the allowed words. Rules and bans are left to the search.
  Dictionary dictionary{};
  /// The words that the user allowed.
  WordList allowed{};
  GameSettings settings{};
  BuiltInLists built_in_lists{};
  /// The list's offensive words, but for those that the rules require. They may be laid, but a grid
  /// without them is shown where one scores as much.
  WordSubset avoided{dictionary.trie, {}};

  /// Takes this list in place of the one that it has, and adds the allowed words. The rare and the
  /// offensive words are then those of the list's edition.
  void use_list(const Dictionary& list);
  /// Takes the offensive words of an edition.
  void use_offensive_words(Edition edition);

  bool is_offensive(const Grid& grid) const { return avoided.has_a_word_of(grid); }
  /// The game with the avoided words banned.
  Game without_offensive_words() const;

  /// The words that are not rare: those of the common list, which is read when first asked for.
  /// Null where no word is rare, as with the user's own list.
  const Dictionary* familiar_words() const;
  bool is_rare(std::span<const Letter> word) const;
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
