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

  /// For a grid whose tiles the dice can show, and whose words are worth `value`.
  void offer_with_roll(const Grid& grid, int value, const RollTree& cheapest_first,
                       const Values& values) const {
    const Branch rolls = cheapest_first.holding(grid.faces());
    offer(rolls.first, grid, value - value_of(rolls.rest, values));
  }
};

/// What the search of one case came to, besides the grids that it offered.
struct Effort {
  std::uint64_t nodes = 0;
  /// How many of its families or openings have a grid with a wanted score, if only a merged one.
  std::size_t survivors = 0;
};

}  // namespace cubes
