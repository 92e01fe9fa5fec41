// The exact solver for letter-dice crosswords, as a library. See docs/library.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// NOLINTNEXTLINE(modernize-concat-nested-namespaces): this header is also for C++17
namespace cubes {
inline namespace v1 {

/// Each member means what the programs' option of that name does. Text is UTF-8.
struct Settings {
  std::string game = "crossword-cubes";  ///< Or "crossword-cubes-blanks", or "qless".
  std::string lexicon = "large";         ///< Or "common", or "international".
  std::string words{};                   ///< A file to use in place of the lexicon.
  std::string scores{};                  ///< A file of letter values, in place of the game's.
  std::optional<int> min_word{};         ///< The game's, unless set.
  bool use_all = false;
  bool no_repeats = false;
  bool fold_accents = false;
  std::vector<std::string> ban{};
  std::vector<std::string> ban_files{};
  std::string cubes{};                    ///< A file of dice, in place of the game's.
  std::vector<std::string> more_words{};  ///< Files to use together with `words`.
  std::string column{};                   ///< The word's column in those files: a name or a number.
  std::optional<double> min_rating{};
  std::vector<std::string> allow{};
  std::vector<std::string> allow_files{};
  bool family_safe = false;
  std::vector<std::string> require{};  ///< Words that a grid must hold.
  std::string fit{};                   ///< A box that it must fit, such as "4x5".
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

  /// The proved optimum. None where no grid meets `use_all`, `require` and `fit`.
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
  /// What a search is to find, and with what means.
  struct Query {
    int max_grids = 1;                   ///< How many of the best grids to list.
    bool count = false;                  ///< Also count them all.
    std::optional<double> time_limit{};  ///< In seconds, from the call.
    int threads = 1;                     ///< For `maximum`. One starts no thread.
  };

  /// A grid, as in Solution, with the roll that it is laid from.
  struct Layout {
    std::string roll;
    std::string grid;
    std::vector<Solution::Word> words;
    std::string unused;
    /// For each tile in reading order, the number of a die that shows it, from 1. None where the
    /// dice cannot show the roll.
    std::optional<std::vector<int>> dice;
  };

  struct Result {
    /// The best found. None if no grid meets the rules, or the time ran out before one was found.
    std::optional<int> score;
    /// No grid scores more, even after a stop. None if no grid meets the rules.
    std::optional<int> upper_bound;
    bool proved = false;   ///< `score` is the optimum, or there is none.
    bool stopped = false;  ///< The time ran out.
    bool all_grids_listed = false;
    /// A grid and its transpose are one. Set if it was asked for, unless the time ran out.
    std::optional<std::uint64_t> count;
    std::vector<Layout> grids;  ///< Those with that score, sorted.
  };

  struct Judgement {
    std::optional<int> score;         ///< None if the grid is illegal.
    std::vector<std::string> faults;  ///< Each reason why it is.
    Layout layout;
  };

  explicit Solver(const Settings& settings = {});
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// One to 16 letters in any order and case, with `*`, `?` or `_` for a blank.
  Solution solve(std::string_view roll);
  /// The same search, with alternatives, a count or a time limit.
  Result search(std::string_view roll, const Query& query);
  /// The highest score that any roll of the dice allows.
  Result maximum(const Query& query) const;
  /// Applies the rules to a grid such as "QI./IF./.SH". With no roll, no tile is unused.
  Judgement judge(std::string_view grid, std::string_view roll = {}) const;

 private:
  struct __attribute__((visibility("hidden"))) Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace v1
}  // namespace cubes
