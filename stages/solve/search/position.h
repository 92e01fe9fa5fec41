// A half-built grid: what the board does not say about it, and the bounds on finishing it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "solve/bounds/length.h"
#include "solve/core/outline.h"
#include "solve/search/solver_state.h"

namespace cubes {

struct Position {
  Subrack left;                      ///< Not on the board.
  std::array<Subrack, 2> unsettled;  ///< Across and down: `left`, and the open tiles.
  int loss;                          ///< The value of the singles so far.
  int paid_singles;                  ///< How many more singles of any value the budget allows.
  int depth;
  Outline outline;
};

/// Asks the bounds about the positions of one task.
class PositionBounds {
 public:
  PositionBounds(SolverState& state, const Task& task)
      : state_(state), cheapest_(state.rack, task.hand), max_singles_(task.max_singles) {
    for (int lines = 0; lines <= kMaxDice; ++lines) losses_[lines] = state.parts.losses(lines);
  }

  int paid_singles(int budget) const {
    return cheapest_.within(budget) - cheapest_.within(0) + state_.switches.leeway(Bound::kShapes);
  }

  /// The partition bound, for one direction: these tiles, which lie in this many lines.
  int loss_to_come(Subrack unsettled, int lines) const { return losses_[lines][unsettled]; }
  /// What the two directions' losses to come may add up to.
  int allowed(int budget) const { return budget + state_.switches.leeway(Bound::kPartition); }

  /// The shape bound.
  bool has_shape(const Position& position) const {
    const auto [across, down] = position.unsettled;
    const TileBits free = state_.rack.bits(across + down - position.left) & cheapest_.free();
    const int singles = std::min(position.paid_singles + std::popcount(free), max_singles_);
    const int tiles = state_.rack.size(position.left);
    if (singles < 0) return false;
    if (singles > Shapes::kMostSingles || tiles < Shapes::kFewestTiles) return true;
    const ShapeLimits limits{
        tiles, singles, {state_.partition.most_words(across), state_.partition.most_words(down)}};
    return state_.shapes.can_finish(position.outline, limits);
  }

 private:
  SolverState& state_;
  CheapestTiles cheapest_;
  int max_singles_;
  std::array<const std::int16_t*, kMaxDice + 1> losses_{};  ///< By the number of lines.
};

}  // namespace cubes
