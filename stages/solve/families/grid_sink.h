// Where a search over a whole game sends the grids that it finds.
#pragma once

#include <cstdint>
#include <functional>

#include "common/game/game.h"
#include "common/game/grid.h"
#include "solve/core/best_grids.h"

namespace cubes {

struct GridSink {
  /// The least score that is of interest. It never falls; one above any grid's ends the search.
  std::function<int()> wanted;
  /// Gets a grid, the cheapest roll that holds its tiles, and its score with that roll.
  std::function<void(const Roll& cheapest, const Grid&, int score)> offer;
  /// Each grid is offered once, and its transpose not at all.
  bool once = false;
};

/// Keeps the best grids, for as long as `best` wants any that scores at most `enough`.
inline GridSink keep_in(BestGrids& best, int enough = kNoGrid) {
  return {
      [&best, enough] { return best.wanted() > enough ? kNoGrid : best.wanted(); },
      [&best](const Roll& roll, const Grid& grid, int score) { best.offer(roll, grid, score); }};
}

/// Counts the grids with this score, which none beats.
inline GridSink count_in(std::uint64_t& count, int best) {
  return {[best] { return best; },
          [&count, best](const Roll& /*roll*/, const Grid& /*grid*/, int score) {
            count += static_cast<int>(score == best);
          },
          true};
}

}  // namespace cubes
