// From settings to a game and its word list. The programs, the library and the page all start
// here, so it uses no file system and no logger.
#pragma once

#include "common/setup/sources.h"
#include "common/words/word_subset.h"

namespace cubes {

/// What the settings come to. Nothing changes it once it is made: for other rules, `with` makes
/// another.
struct Setup {
  Game game;
  /// For typed rolls and grids: the game's alphabet, with `fold_accents` applied.
  Spelling spelling{game.alphabet};
  /// All the lists together, with the allowed words. Rules and bans are left to the search. It has
  /// no name, and no words, until `set_up_words`.
  Dictionary dictionary{};
  Settings settings{};
  std::shared_ptr<SourceCache> sources{};
  std::optional<Diagnostic> why_no_dice{};

  // These are sorted. `game.rules.banned` has the user's bans and, with `family_safe`, the
  // offensive words.
  std::vector<LongWord> own_bans{};
  std::vector<LongWord> allowed{};
  std::vector<LongWord> offensive{};  ///< The slurs and obscenities.

  /// The list's offensive words, but for those that the rules require. They may be laid, but a grid
  /// without them is shown where one scores as much.
  WordSubset avoided{dictionary.trie, {}};
  /// That of the offensive words, and of the built-in lists beside the one in use.
  Edition edition = Edition::kCurrent;

  /// The set-up for settings that name the same files, which are not read again. With kFirst, it
  /// has that edition's offensive words whatever its list.
  Setup with(const Settings& other, Edition of_offensive_words = Edition::kCurrent) const;

  /// Throws InputError if the game has no dice. It has none if it has a bag instead, or if the
  /// built-in dice show letters that the alphabet of its values lacks.
  void require_dice() const {
    if (why_no_dice) throw InputError(*why_no_dice);
  }

  bool has_words() const { return !dictionary.name.empty(); }

  /// One of kBuiltInLists; null if it is missing.
  const Dictionary* built_in_list(const std::string& name) const;

  /// The words that are not rare: those of the common list, which is read when first asked for.
  /// Null where no word is rare, as with the user's own list.
  const Dictionary* familiar_words() const;

  bool is_offensive(const Grid& grid) const { return avoided.has_a_word_of(grid); }

  /// The game with the avoided words banned.
  Game without_offensive_words() const;
};

/// `familiar` is as Setup::familiar_words gives it.
inline bool is_rare(Letters word, const Dictionary* familiar) {
  return familiar != nullptr && !familiar->contains(word);
}

// These throw InputError, which names a setting by its option on the command line. `notify` is told
// what the readers left out or took for granted.

/// The dice, the values and the rules, which are all that some jobs need.
Setup set_up_game(const Settings& settings, const std::shared_ptr<SourceCache>& sources,
                  const Notify& notify = ignore_note);

/// Such a set-up with its word list.
Setup set_up_words(Setup setup, const Notify& notify = ignore_note);

/// Both.
inline Setup set_up(const Settings& settings, const Sources& sources,
                    const Notify& notify = ignore_note) {
  return set_up_words(set_up_game(settings, std::make_shared<SourceCache>(sources), notify),
                      notify);
}

/// Throws InputError for the setting of that name, unless its value lies from `least` to `most`.
void require_range(const char* setting, const std::string& what, int value, int least, int most);

/// The words of the user's own that an option and its files give.
std::vector<LongWord> own_words(const Setup& setup, const char* option,
                                const std::vector<std::string>& typed,
                                const std::vector<std::string>& files, const Notify& notify);

}  // namespace cubes
