// The rules and the scoring, applied to one grid. Shares no code with the search.
#pragma once

#include "check/dice_match.h"
#include "common/setup/setup.h"

namespace cubes {

/// A run of two tiles or more.
struct LaidWord : Solution::Word {
  LongWord letters;  ///< What it reads as.
  bool legal = true;

  const char* direction() const { return across ? "across" : "down"; }
};

/// One reason why a grid is illegal. Its sentences have no full stop.
struct Fault : Solver::Fault {
  LongWord letters{};                 ///< The word or the tiles that it is about.
  std::optional<std::size_t> word{};  ///< An index into Verdict::words.
  /// The cause, as far as the grid and the rules alone show it.
  std::string brief = cause;
  /// For a word that the list lacks, the built-in lists that have it.
  std::optional<std::vector<std::string>> lists{};
};

struct Verdict {
  Grid grid;
  /// The tiles that it was laid from: the grid's own, if none were named.
  Hand hand;
  /// Those across, row by row; then those down, column by column.
  std::vector<LaidWord> words{};
  Hand unused{};
  /// The words' scores less the unused tiles' values, whether or not the grid is legal.
  int score = 0;
  std::vector<Fault> faults{};

  bool legal() const { return faults.empty(); }
  /// The score of a legal grid.
  std::optional<int> legal_score() const { return legal() ? std::optional(score) : std::nullopt; }
};

/// Whether the word list has a word. The judge applies the rules and bans itself.
using IsWord = std::function<bool(Letters)>;

/// With no hand, no tile is unused. The empty grid leaves all of its hand unused. No word is rare.
Verdict judge(const Game& game, const IsWord& is_word, const Grid& grid,
              const std::optional<Hand>& hand = std::nullopt);

/// The same under a set-up's list. Its rare words are marked, and of a word that it lacks, the
/// fault says what `cubes-dict --word` does.
Verdict judge(const Setup& setup, const Grid& grid, const std::optional<Hand>& hand = std::nullopt);

}  // namespace cubes
