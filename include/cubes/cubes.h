// The exact solver for letter-dice crosswords, as a library. See docs/library.md.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cubes {
inline namespace v1 {

/// Each member means what the programs' option of that name does. Text is UTF-8.
struct Settings {
  std::string game = "crossword-cubes";  ///< Or "crossword-cubes-blanks", or "qless".
  std::string lexicon = "large";         ///< Or "common".
  std::string words{};                   ///< A file to use in place of the lexicon.
  std::string scores{};                  ///< A file of letter values, in place of the game's.
  std::optional<int> min_word{};         ///< The game's, unless set.
  bool use_all = false;
  bool no_repeats = false;
  bool fold_accents = false;
  std::vector<std::string> ban{};
};

/// A best grid of a roll.
struct Solution {
  struct Word {
    std::string text;  ///< Upper case, and lower case for a blank.
    int score = 0;
    int row = 0;  ///< Of its first tile, from 0.
    int column = 0;
    bool across = true;
  };

  /// The proved optimum. None where every die must be placed and cannot be.
  std::optional<int> score;
  /// Rows joined by `/`, with `.` for an empty cell; "-" where there is no grid.
  std::string grid;
  std::vector<Word> words;
  /// The tiles left over, in lower case, with `*` for a blank.
  std::string unused;
};

/// Loads its word list once, for many rolls. Use one for each thread. Bad settings, files and rolls
/// throw std::runtime_error, whose message names the cause and the cure.
class __attribute__((visibility("default"))) Solver {
 public:
  explicit Solver(const Settings& settings = {});
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// One to 16 letters in any order and case, with `*`, `?` or `_` for a blank.
  Solution solve(std::string_view roll);

 private:
  struct __attribute__((visibility("hidden"))) Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace v1
}  // namespace cubes
