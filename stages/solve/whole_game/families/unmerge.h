// Puts the true letters back into a merged grid.
#pragma once

#include <functional>
#include <vector>

#include "solve/whole_game/families/merging.h"

namespace cubes {

struct Unmerging {
  /// Asked about the faces chosen so far, at each step; false skips all that would follow.
  std::function<bool(const std::vector<Tile>& tiles, unsigned chosen)> viable;
  /// Sees each legal grid; false ends the work.
  std::function<bool(const std::vector<Tile>& tiles)> visit;
};

/// Goes through the true grids that merge to this one, and that hold the required words.
void unmerge(const Grid& merged, const MergedWords& words, const Rules& rules,
             const Unmerging& unmerging);

}  // namespace cubes
