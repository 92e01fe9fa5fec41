// The exact solver for letter-dice crosswords, as a library. See docs/library.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cubes {

/// All that can be chosen about a game and its word list. `game` chooses the dice, the values and
/// the rules, and each other member overrides its own part, as the programs' option of that name
/// does. Text is UTF-8, and empty text means that the setting is not given.
struct Settings {
  /// Or "crossword-cubes-blanks", "qless" or "bananagrams".
  std::string game = "crossword-cubes";
  std::string cubes{};     ///< A file of dice, in place of the game's.
  std::string scores{};    ///< A file of letter values, in place of the game's.
  std::string encoding{};  ///< That of the files without a byte order mark, if not UTF-8.

  std::string lexicon = "large";          ///< Or "common", or "international".
  std::string words{};                    ///< A file to use in place of the lexicon.
  std::vector<std::string> more_words{};  ///< Files to use together with `words`.
  std::string column{};                   ///< The word's column in those files: a name or a number.
  std::optional<double> min_rating{};
  std::vector<std::string> allow{};
  std::vector<std::string> allow_files{};
  std::vector<std::string> ban{};
  std::vector<std::string> ban_files{};
  bool family_safe = false;
  bool fold_accents = false;

  std::optional<int> min_word{};  ///< The game's, unless set.
  bool use_all = false;
  bool no_repeats = false;
  std::vector<std::string> require{};  ///< Words that a grid must hold.
  std::string fit{};                   ///< A box that it must fit, such as "4x5".
};

/// An error, or a note on what a reader left out or took for granted.
struct Message {
  std::string code;      ///< Its kind, such as "unclear_column".
  std::string source;    ///< The file, setting or argument that it is about.
  std::size_t line = 0;  ///< From 1, or 0 for none.
  std::string cause;
  std::string cure;  ///< A note may have none.
  std::string text;  ///< All of that in a sentence.
};

/// Bad settings, files, rolls, grids and queries throw this.
class __attribute__((visibility("default"))) Error : public std::runtime_error {
 public:
  explicit Error(Message message)
      : std::runtime_error(message.text), message_(std::move(message)) {}

  const Message& message() const { return message_; }

 private:
  Message message_;
};

/// A best grid of a roll.
struct Solution {
  struct Word {
    std::string text;  ///< Upper case, and lower case for a blank.
    int score = 0;
    int row = 0;  ///< Of its first tile, from 0.
    int column = 0;
    bool across = true;
    bool rare = false;  ///< The list is a built-in one, and the common list lacks the word.
  };

  /// None where no grid was found that meets `use_all`, `require` and `fit`.
  std::optional<int> score;
  /// Rows joined by `/`, with `.` for an empty cell; "-" where there is no grid.
  std::string grid;
  std::vector<Word> words;
  /// The tiles left over, in lower case, with `*` for a blank.
  std::string unused;
  /// `score` is the optimum, or there is none. Always so for up to 16 tiles.
  bool proved = false;
  /// No grid scores more. None if it is proved that no grid meets the rules.
  std::optional<int> upper_bound;
};

/// Loads its word list once, for many rolls. Use one for each thread.
class __attribute__((visibility("default"))) Solver {
 public:
  /// What a search is to find, and with what means.
  struct Query {
    int max_grids = 1;                   ///< How many of the best grids to list.
    bool count = false;                  ///< Also count them all.
    std::optional<double> time_limit{};  ///< In seconds, from the call.
    int threads = 1;                     ///< For `maximum`. One starts no thread.
    std::string keep{};                  ///< For `search`: only grids that hold this one.
    bool familiar = false;               ///< List a best grid with the fewest rare words.
    bool alternatives = false;           ///< For `search`: also fill in Result::alternatives.
  };

  /// Counted from 0.
  struct Cell {
    int row = 0;
    int column = 0;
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
    /// If it holds Query::keep: where that grid's first cell lies.
    std::optional<Cell> kept_at{};
    /// The tiles of Query::keep that lie as they did.
    std::vector<Cell> kept{};
  };

  /// What else the player could do.
  struct Alternatives {
    /// With Query::keep: the best with all the tiles laid afresh.
    std::optional<Solution> without_keep;
    /// Where every tile must be placed and no grid does that: one that leaves few tiles over.
    std::optional<Layout> partial;
    bool partial_proved = false;  ///< No grid leaves fewer.
    /// Where the kept grid cannot take the new tiles: one that moves few of the old ones.
    std::optional<Layout> rearranged;
  };

  struct Result {
    /// The best found. None if no grid meets the rules, or the search ended before one was found.
    std::optional<int> score;
    /// No grid scores more, even after a stop. None if no grid meets the rules.
    std::optional<int> upper_bound;
    bool proved = false;   ///< `score` is the optimum, or there is none.
    bool stopped = false;  ///< The time ran out.
    bool all_grids_listed = false;
    /// A grid and its transpose are one. Set if it was asked for, unless the time ran out.
    std::optional<std::uint64_t> count;
    std::uint64_t count_at_least = 0;  ///< So many grids have that score, or more.
    std::vector<Layout> grids;         ///< Those with that score, sorted.
    std::size_t most_familiar = 0;     ///< With Query::familiar: that grid's place in `grids`.
    Alternatives alternatives;
  };

  /// One reason why a grid is illegal.
  struct Fault {
    std::string code;         ///< Such as "not_listed".
    std::vector<Cell> place;  ///< The tiles at fault; none where it lies with the whole grid.
    std::string cause;
    std::string cure;
  };

  struct Judgement {
    std::optional<int> score;          ///< None if the grid is illegal.
    std::vector<std::string> faults;   ///< Each reason why it is, in brief.
    std::vector<Fault> fault_details;  ///< The same reasons, as data.
    Layout layout;
  };

  /// Whether a word may be laid.
  struct Ruling {
    bool counts = false;
    bool rare = false;
    // If it does not count: why not, and what would change that.
    std::string code;
    std::string cause;
    std::string cure;
    std::vector<std::string> lists;  ///< The built-in lists that have it.
  };

  explicit Solver(const Settings& settings = {});
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// What the readers left out of the files, or took for granted.
  const std::vector<Message>& notes() const;

  /// One to 300 letters in any order and case, with `*`, `?` or `_` for a blank.
  Solution solve(std::string_view roll);
  /// The same search, with kept tiles, familiar words, tied grids, a count or a time limit.
  Result search(std::string_view roll, const Query& query);
  /// The highest score that any roll of the dice allows.
  Result maximum(const Query& query) const;
  /// Applies the rules to a grid such as "QI./IF./.SH". With no roll, no tile is unused.
  Judgement judge(std::string_view grid, std::string_view roll = {}) const;
  /// Applies the list and the rules to a word.
  Ruling look_up(std::string_view word) const;

 private:
  struct __attribute__((visibility("hidden"))) Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cubes
