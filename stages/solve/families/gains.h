// The counting bound in a form that can be added up die by die.
//
// A grid's words are worth its tiles plus its crossed tiles. Say that at most k are crossed, and
// pick any threshold t. A crossed tile of value v adds at most t + max(0, v - t). So the words are
// worth at most k * t, plus v + max(0, v - t) for each tile. With t = 0 that is twice the tiles.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "common/game/game.h"

namespace cubes {

/// The value of each die's best face, the highest first.
inline std::vector<int> highest_faces(const Game& game) {
  std::vector<int> highest;
  for (const Die& die : game.dice) {
    int& most = highest.emplace_back(0);
    for (const Letter face : die) most = std::max(most, game.values[face]);
  }
  std::sort(highest.begin(), highest.end(), std::greater());
  return highest;
}

class Gains {
 public:
  /// Takes the threshold that is exact for the game's most valuable roll.
  Gains(const Game& game, int crossings) : crossings_(crossings) {
    if (crossings < std::ssize(game.dice)) threshold_ = highest_faces(game)[crossings];
  }

  int base() const { return crossings_ * threshold_; }
  int of_tile(int value) const { return value + std::max(0, value - threshold_); }

 private:
  int crossings_;
  int threshold_ = 0;
};

}  // namespace cubes
