// All that a user can choose about a game and its word list, as they gave it.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cubes {

/// `game` chooses the dice, the values and the rules; each other member overrides its own part.
/// The members follow the options of the command line, which docs/commands.md describes.
struct GameSettings {
  std::string game = "crossword-cubes";
  std::optional<std::string> cubes;   ///< A file of dice.
  std::optional<std::string> scores;  ///< A file of letter values.
  /// Whether a game without dice is an error. It has none if it has a bag instead, or if the
  /// built-in dice show letters that the alphabet of `scores` lacks.
  bool needs_dice = true;
  /// That of the files without a byte order mark, such as "windows-1252". None is UTF-8.
  std::optional<std::string> encoding;

  std::optional<int> min_word;
  bool use_all = false;
  bool no_repeats = false;
  bool fold_accents = false;
  bool family_safe = false;
  std::vector<std::string> bans;  ///< Each is a word, or several with commas or spaces between.
  std::vector<std::string> ban_files;

  /// The built-in list, which is used if `words` is empty. None is "large".
  std::optional<std::string> lexicon;
  std::vector<std::string> words;  ///< Files of words, as text or compiled.
  std::optional<std::string> column;
  std::optional<double> min_rating;
  std::vector<std::string> allowed;  ///< Typed like `bans`.
  std::vector<std::string> allow_files;

  std::vector<std::string> required;  ///< Typed like `bans`.
  std::optional<std::string> fit;     ///< Rows and columns, such as "4x5".
};

}  // namespace cubes
