// What is known of each roll of a chunk: its optimum, or else its best grid so far.
#pragma once

#include <cstdint>
#include <span>

#include "solve/bounds/swaps.h"
#include "solve/core/stop.h"
#include "table/optimum.h"
#include "table/sharing/spreader.h"

namespace cubes {

class ChunkState {
 public:
  ChunkState(const Game& game, const Gaps& gaps, std::span<const Roll> rolls,
             std::span<Optimum> optima)
      : gaps_(gaps), optima_(optima), neighbours_(rolls), grids_(game, gaps, rolls, neighbours_) {}

  Spreader& grids() { return grids_; }
  bool is_unsolved(std::uint32_t roll) const { return !optima_[roll].known(); }
  /// The loss of the roll's optimum, or else of its best grid so far; kNoGrid if it has none.
  int loss(std::uint32_t roll) const {
    return is_unsolved(roll) ? grids_.loss(roll) : optima_[roll].loss().value_or(kNoGrid);
  }

  /// Call this once it is proved that no grid of the roll loses less.
  void set_optimum(std::uint32_t roll, int loss) {
    optima_[roll] = loss == kNoGrid ? Optimum::no_solution() : Optimum::losing(loss);
  }

  /// Spreads the new grids. A roll that gets one with no loss is solved.
  void spread(const StopCheck& should_stop) {
    while (const std::optional<std::uint32_t> roll = grids_.step()) {
      if (grids_.loss(*roll) == 0) set_optimum(*roll, 0);
      if (is_due(should_stop)) return;
    }
  }

  /// The optima of the solved rolls that differ from this one by a tile.
  Neighbourhood around(std::uint32_t roll) const {
    Neighbourhood known{{}, gaps_.stand_ins()};
    for (const Letter out : Members(neighbours_.tiles_of(roll))) {
      const Neighbours::Group& group = neighbours_.of(roll, out);
      for (const Letter in : Members(group.tiles)) {
        const std::uint32_t other = neighbours_.with(group, in);
        if (!is_unsolved(other)) known.neighbours.push_back({out, in, loss(other)});
      }
    }
    return known;
  }

 private:
  const Gaps& gaps_;
  std::span<Optimum> optima_;
  Neighbours neighbours_;
  Spreader grids_;
};

}  // namespace cubes
