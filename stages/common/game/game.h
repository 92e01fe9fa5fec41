// A game: its letters and their values, its dice or its bag of tiles, and its rules.
#pragma once

#include <optional>
#include <vector>

#include "common/game/letters.h"

namespace cubes {

/// Each letter's value, from 0 to kMaxValue. The blank's is 0.
using Values = PerLetter<int>;

/// Of a roll, a hand or a word.
inline int value_of(Letters tiles, const Values& values) {
  int sum = 0;
  for (const Letter tile : tiles) sum += values[tile];
  return sum;
}

/// An unused tile gives up the double score that a crossed one gets, and costs its value.
inline constexpr int kUnusedFactor = 3;
/// A loss that is greater than that of any grid of a roll.
inline constexpr int kNoGrid = 2 * kUnusedFactor * kMaxDice * kMaxValue;

/// A die's faces. A letter that stands on two faces is listed twice.
using Die = std::vector<Letter>;
using Dice = std::vector<Die>;

/// The most rows and columns that a grid may have.
struct Box {
  int rows = 0;
  int columns = 0;

  /// Whether a grid of this size fits, or its transpose does.
  bool holds(int height, int width) const {
    return (height <= rows && width <= columns) || (width <= rows && height <= columns);
  }
  friend bool operator==(const Box&, const Box&) = default;
};

struct Rules {
  int min_word = 2;                ///< The shortest word; at least 2.
  bool use_all = false;            ///< Every tile must be placed.
  bool no_repeats = false;         ///< No word may stand twice in a grid.
  std::vector<LongWord> banned{};  ///< Sorted, each once.
  std::vector<Word> required{};    ///< Each must be a whole word of the grid. Sorted, each once.
  std::optional<Box> box{};        ///< The grid must fit in it.

  /// Whether a roll with no grid has no score. Otherwise it scores minus its value.
  bool needs_grid() const { return use_all || !required.empty() || box; }

  bool bans(Letters word) const { return is_among(word, banned); }

  /// Whether a word of the list may be laid.
  bool allows(Letters word) const { return std::ssize(word) >= min_word && !bans(word); }
};

struct Game {
  Alphabet alphabet;
  Values values{};
  Dice dice;  ///< None in a game with a bag.
  Rules rules;
  Hand bag{};  ///< The tiles that hands are drawn from; empty in a game with dice.

  /// False where every letter is worth 0, as in Q-Less.
  bool scored() const { return values != Values{}; }
};

}  // namespace cubes
