// A half-built grid: what the board does not say about it, and the bounds on finishing it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "solve/bounds/length.h"
#include "solve/bounds/outline.h"
#include "solve/search/workbench.h"

namespace cubes {

struct Position {
  Bag left;                      ///< Not on the board.
  std::array<Bag, 2> unsettled;  ///< Across and down: `left`, and the open tiles.
  int loss;                      ///< The value of the singles so far.
  int paid_singles;              ///< How many more singles of any value the budget allows.
  int depth;
  Outline outline;
};

/// Asks the bounds about the positions of one task.
class Prospects {
 public:
  Prospects(Workbench& bench, const Task& task)
      : bench_(bench), cheapest_(bench.rack, task.hand), max_singles_(task.max_singles) {
    for (int lines = 0; lines <= kMaxDice; ++lines) losses_[lines] = bench.parts.losses(lines);
  }

  int paid_singles(int budget) const {
    return cheapest_.within(budget) - cheapest_.within(0) + bench_.switches.leeway(Bound::kShapes);
  }

  /// The partition bound, for one direction: these tiles, which lie in this many lines.
  int loss_to_come(Bag unsettled, int lines) const { return losses_[lines][unsettled]; }
  /// What the two directions' losses to come may add up to.
  int allowed(int budget) const { return budget + bench_.switches.leeway(Bound::kPartition); }

  /// The shape bound.
  bool has_shape(const Position& position) const {
    const auto [across, down] = position.unsettled;
    const TileBits free = bench_.rack.bits(across + down - position.left) & cheapest_.free();
    const int singles = std::min(position.paid_singles + std::popcount(free), max_singles_);
    const int tiles = bench_.rack.size(position.left);
    if (singles < 0) return false;
    if (singles > Shapes::kMostSingles || tiles < Shapes::kFewestTiles) return true;
    const Means means{
        tiles, singles, {bench_.partition.most_words(across), bench_.partition.most_words(down)}};
    return bench_.shapes.can_finish(position.outline, means);
  }

 private:
  Workbench& bench_;
  CheapestTiles cheapest_;
  int max_singles_;
  std::array<const std::int16_t*, kMaxDice + 1> losses_{};  ///< By the number of lines.
};

}  // namespace cubes
