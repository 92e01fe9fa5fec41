// The word-value bound: the most that the words still to come can add to a half-built grid.
//
// A grid scores the values of its words, less the faces of its unused dice. Two words cross at most
// once, each new word must cross an earlier one, and those of one direction share no tile. That
// limits how many words and letters the free dice can still make. Within those limits, take the
// most valuable word of each length, as often as its kind can be laid: a knapsack. Every way to
// finish the grid is within the limits, so none scores more, ties included.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "common/game/game.h"

namespace cubes {

/// The value of what cannot be. A few of them can be added up.
inline constexpr int kNoValue = -(1 << 24);

/// For each length, the most that a word is worth.
using BestValues = std::array<int, kMaxDice + 1>;

/// Some of the words, of which a grid holds at most `times`.
struct WordKind {
  BestValues best;
  int times;
};

/// What a half-built grid leaves for the words to come.
struct Room {
  /// Across and down: the most open tiles that one new word could cross.
  std::array<int, 2> reach;
  int free;  ///< The dice that are off the board.
  int open;  ///< The tiles that can still be crossed.
};

class WordSums {
 public:
  WordSums(const Game& game, std::span<const WordKind> kinds);

  /// The most that new words are worth, less the least that the dice left over can show. It is
  /// worked out when first asked for.
  int to_come(const Room& room) {
    int& known = known_[std::min(room.reach[0], kAnyReach)][std::min(room.reach[1], kAnyReach)]
                       [room.free][room.open];
    if (known == kUnknown) known = work_out(room);
    return known;
  }

 private:
  /// This much reach counts as any, which only weakens the bound.
  static constexpr int kAnyReach = 3;
  static constexpr int kUnknown = kNoValue - 1;
  using ByFreeAndOpen = std::array<std::array<int, kMaxDice + 1>, kMaxDice + 1>;

  void add_one_of(const BestValues& best);
  int work_out(Room room);
  int best_words(const Room& room, int fresh) const;
  int most_new_crossings(const Room& room, int words, int fresh) const;

  int least_unused_;
  int most_unused_;
  std::vector<int> least_shown_{0};  ///< By so many unused dice.
  int shortest_ = kMaxDice;
  /// The most that so many words with so many letters are worth.
  std::array<std::array<int, 2 * kMaxDice + 1>, kMaxDice + 1> sums_{};
  std::array<std::array<ByFreeAndOpen, kAnyReach + 1>, kAnyReach + 1> known_{};
};

}  // namespace cubes
