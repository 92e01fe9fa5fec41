// The exact solver for letter-dice crosswords, as a library. See docs/library.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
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
  bool header = false;                    ///< Their first row is a heading, whatever it holds.
  std::optional<double> min_rating{};
  std::string rating_column{};  ///< For `min_rating`, where they have several numbers.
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

/// Loads its word list once, for many questions. Threads may share a solver, and so do its copies.
class __attribute__((visibility("default"))) Solver {
 public:
  /// What a search is to find, and with what means.
  struct Query {
    int max_grids = 1;                   ///< How many of the best grids to list.
    bool count = false;                  ///< Also count them all.
    std::optional<double> time_limit{};  ///< In seconds; for each roll, if there are many.
    int threads = 1;                     ///< For many rolls, or a slow one. One starts no thread.
    std::string keep{};                  ///< For a roll: only grids that hold this one.
    bool familiar = false;               ///< List a best grid with the fewest rare words.
    bool alternatives = false;           ///< For a roll: also fill in Result::alternatives.
    /// Cancels the search, which then gives the best so far. It is asked many times a second, from
    /// any thread, and once it says true it must keep saying so.
    std::function<bool()> should_stop{};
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
    /// If it holds tiles of Query::keep: where that grid's first cell lies.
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
    /// Where the kept grid cannot be finished: a finished one that moves few of its tiles.
    std::optional<Layout> rearranged;
    bool rearranged_proved = false;  ///< No grid moves fewer.
  };

  struct Result {
    std::string roll;  ///< Empty for a question about the whole game.
    /// The best found. None if no grid meets the rules, or the search ended before one was found.
    std::optional<int> score;
    /// No grid scores more, even after a stop. None if no grid meets the rules.
    std::optional<int> upper_bound;
    bool proved = false;   ///< `score` is the optimum, or there is none.
    bool stopped = false;  ///< The time ran out, or the search was cancelled.
    bool all_grids_listed = false;
    /// A grid and its transpose are one. Set if it was asked for, unless the time ran out.
    std::optional<std::uint64_t> count;
    std::uint64_t count_at_least = 0;  ///< So many grids have that score, or more.
    std::vector<Layout> grids{};       ///< Those with that score, sorted.
    std::size_t most_familiar = 0;     ///< With Query::familiar: that grid's place in `grids`.
    Alternatives alternatives{};

    /// For `best` and `worst`, the most extreme first. `proved` then speaks of the whole list.
    std::vector<Result> rolls{};
    std::size_t settled = 0;  ///< So many of the first are proved to stand in their true places.
    /// After a stop, no other roll scores less than this for `worst`, or more than `upper_bound`
    /// for `best`.
    std::optional<int> lower_bound{};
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
    std::string word;  ///< In lower case.
    // If it does not count: why not, and what would change that. The cause follows the word.
    std::string code{};
    std::string cause{};
    std::string cure{};
    std::vector<std::string> lists{};  ///< The built-in lists that have it.
    bool counts = false;
    bool rare = false;
  };

  /// A throw of the dice, or a hand from the bag.
  struct Throw {
    std::string roll;
    std::vector<std::string> faces;  ///< Of each die in turn; none for a hand.
  };

  explicit Solver(const Settings& settings = {});

  /// What the readers left out of the files, or took for granted.
  const std::vector<Message>& notes() const;

  /// One to 300 letters in any order and case, with `*`, `?` or `_` for a blank.
  Solution solve(std::string_view roll) const;
  /// The same search, with kept tiles, familiar words, tied grids, a count or a time limit.
  Result search(std::string_view roll, const Query& query) const;

  /// That for each of many rolls, in their order. Asked for one grid and no count, it saves the
  /// search for a second, so `all_grids_listed` may be false where there is none.
  std::vector<Result> search_many(const std::vector<std::string>& rolls, const Query& query) const;
  /// The highest score that any roll of the dice allows.
  Result maximum(const Query& query) const;

  /// So many rolls with the highest optimum, or with the lowest, each with one grid.
  Result best(std::uint64_t rolls, const Query& query) const;
  Result worst(std::uint64_t rolls, const Query& query) const;
  /// Applies the rules to a grid such as "QI./IF./.SH". With no roll, no tile is unused.
  Judgement judge(std::string_view grid, std::string_view roll = {}) const;
  /// Applies the list and the rules to a word.
  Ruling look_up(std::string_view word) const;

  /// The words that the rules allow and a roll can spell, sorted.
  std::vector<std::string> words(std::string_view roll) const;

  /// The first random throws of a seed, which are the same everywhere.
  std::vector<Throw> throws(std::uint64_t count, std::uint64_t seed) const;

  /// The share of all throws that show just this roll.
  double chance(std::string_view roll) const;

  /// A grid for a terminal, with its words and their scores; and as a picture.
  std::string text(std::string_view grid, std::string_view roll = {}) const;
  std::string svg(std::string_view grid, std::string_view roll = {}) const;

 private:
  struct __attribute__((visibility("hidden"))) Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace cubes
