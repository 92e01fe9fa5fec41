// Where a search over a whole game sends the grids that it finds.
#pragma once

#include <cstdint>
#include <functional>
#include "common/game/grid.h"
#include "rolls/roll_tree.h"

namespace cubes {

/// Its `holding(tiles).first` is the cheapest roll that holds the tiles, and of those the first in
/// the alphabet's order.
inline RollTree cheapest_first(const Game& game) { return {game, RollTree::Order::kLowestFirst}; }

struct GridSink {
  /// The least score that is of interest. It never falls; one above any grid's ends the search.
  std::function<int()> wanted;
  /// Gets a grid, the cheapest roll that holds its tiles, and its score with that roll. It may also
  /// get some that are not wanted.
  std::function<void(const Roll& cheapest, const Grid&, int score)> offer;
  /// Each grid is offered once, and its transpose not at all.
  bool once = false;
};

/// What the search of one case came to, besides the grids that it offered.
struct Effort {
  std::uint64_t nodes = 0;
  /// How many of its families or openings have a grid with a wanted score, if only a merged one.
  std::size_t survivors = 0;
};

/// Scores a grid whose tiles the dice can show, and offers it.
inline void offer(const Grid& grid, const RollTree& cheapest_first, const Values& values,
                  const GridSink& sink) {
  const Roll roll = cheapest_first.holding(grid.faces()).first;
  const unsigned crossed = grid.crossed_tiles();
  int score = -value_of(roll, values);  // each tile makes up for that, and then counts
  for (std::size_t i = 0; i < grid.tiles().size(); ++i) {
    score += values[grid.tiles()[i].face()] * (has(crossed, i) ? 3 : 2);
  }
  sink.offer(roll, grid, score);
}

}  // namespace cubes
