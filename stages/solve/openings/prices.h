// The price bound: a Lagrangian relaxation of "each die shows one face".
//
// Give each die a price, of at least minus its cheapest face, and let a tile cost the least price
// of a die that shows it. A grid's tiles then cost no more than the dice that they use. So, for any
// such prices,
//
//   score <= the prices of all dice + the words' values - the tiles' costs - the waste,
//
// where an unused die wastes its price and its cheapest face. The dice have dropped out: what is
// left adds up word by word, if a crossed tile charges half of its cost to each of its words. A
// word's profit is its value less what it is charged. See outlook.h for the words still to come.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "common/game/game.h"

namespace cubes {

/// Prices, costs and profits are in parts of a point.
inline constexpr int kPartsPerPoint = 32;
/// The profit of what cannot be. A few of them can be added up.
inline constexpr int kNoProfit = -(1 << 28);

/// Each crossing of a word takes one more tile, so no word has more.
inline constexpr int kMostCrossings = kMaxDice / 2;
/// The most profit that a word makes with 0, 1, 2 and more of its tiles crossed.
using Profits = std::array<int, kMostCrossings + 1>;

class Prices {
 public:
  /// A price for each die; one that is too low is raised.
  Prices(const Game& game, std::span<const int> wished);

  const std::vector<int>& of_dice() const { return of_dice_; }
  int total() const { return total_; }
  /// It is even, so that a crossed tile's halves are whole.
  int cost(Letter face) const { return cost_[face]; }
  /// The die that sets a face's cost, and the face that makes the most of a letter.
  int die_for(Letter face) const { return die_for_[face]; }
  Letter face_for(Letter letter, bool crossed) const;
  /// The dice from the least wasteful on, and the least that so many of them waste.
  std::span<const int> by_waste() const { return by_waste_; }
  int least_waste(int unused) const { return least_waste_[unused]; }

  /// The dice must have each of the word's letters, or a blank.
  Profits profits(const Word& word) const;
  /// What a letter adds to its word's profit if it is crossed, and not single.
  int bonus(Letter letter) const { return bonus_[letter]; }

 private:
  int profit(Letter face, bool crossed) const;

  Values values_;
  std::vector<int> of_dice_;
  int total_ = 0;
  PerLetter<int> cost_{};
  PerLetter<int> die_for_{};
  PerLetter<int> single_{};  ///< What a letter adds to its word's profit if it is single.
  PerLetter<int> bonus_{};
  std::vector<int> by_waste_;
  std::vector<int> least_waste_{0};
};

}  // namespace cubes
