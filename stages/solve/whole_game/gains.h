// The counting bound in a form that can be added up die by die.
//
// A grid's words are worth its tiles plus its crossed tiles. Say that at most k are crossed, and
// pick any threshold t. A crossed tile of value v adds at most t + max(0, v - t). So the words are
// worth at most k * t, plus v + max(0, v - t) for each tile. With t = 0 that is twice the tiles.
// A letter that is never crossed (forced_singles.h) adds just its value.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "common/game/bits.h"
#include "common/game/game.h"

namespace cubes {

/// What each die's best face is worth, the highest first.
inline std::vector<int> highest_faces(const Dice& dice, const PerLetter<int>& worth) {
  std::vector<int> highest;
  for (const Die& die : dice) {
    int& most = highest.emplace_back(0);
    for (const Letter face : die) most = std::max(most, worth[face]);
  }
  absl::c_sort(highest, std::greater());
  return highest;
}

/// The value of the game's most valuable roll.
inline int highest_value(const Game& game) {
  const std::vector<int> highest = highest_faces(game.dice, game.values);
  return absl::c_accumulate(highest, 0);
}

class Gains {
 public:
  /// Takes the threshold that is exact for the game's most valuable roll.
  Gains(const Game& game, int crossings, LetterSet crossable) {
    const int threshold =
        crossings < std::ssize(game.dice) ? highest_faces(game.dice, game.values)[crossings] : 0;
    base_ = crossings * threshold;
    for (int face = 0; face <= kMaxAlphabet; ++face) {
      const int value = game.values[face];
      gains_[face] = value + (has(crossable, face) ? std::max(0, value - threshold) : 0);
    }
  }

  int base() const { return base_; }
  const PerLetter<int>& by_face() const { return gains_; }

 private:
  int base_;
  PerLetter<int> gains_{};
};

}  // namespace cubes
