// From settings to a game and its word list. The programs, the library and the page all start
// here, so it uses no file system and no logger.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>
#include "common/game/game.h"
#include "common/setup/built_in_lists.h"
#include "common/text/spelling.h"
#include "common/words/dictionary.h"
#include "common/words/word_subset.h"
#include "cubes/cubes.h"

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

  /// Throws InputError if the game has no dice. It has none if it has a bag instead, or if the
  /// built-in dice show letters that the alphabet of its values lacks.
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
  Settings settings{};
  BuiltInLists built_in_lists{};
  /// The list's offensive words, but for those that the rules require. They may be laid, but a grid
  /// without them is shown where one scores as much.
  WordSubset avoided{dictionary.trie, {}};

  /// Whether the list is one that `lexicon` names, and not from the user's files.
  bool has_lexicon() const { return settings.words.empty() && settings.more_words.empty(); }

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
Setup set_up(const Settings& settings, const Sources& sources);

/// The first half of `set_up`, for a job that needs no words.
GameSetup set_up_game(const Settings& settings, const Sources& sources);
/// The second half.
Setup set_up_words(const GameSetup& game, const Settings& settings, const Sources& sources);

/// What messages call a file: its path, or "standard input" for `-`.
inline std::string name_of_file(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

// Limits on the grid: the words that it must hold, and the box that it must fit.

/// Replaces Rules::required and Rules::box with these, which are typed as in Settings.
void read_limits(GameSetup& setup, const std::vector<std::string>& required,
                 const std::string& fit);

/// Throws InputError for a required word that the list lacks or the rules forbid.
void check_required_words(const Setup& setup);

}  // namespace cubes
