// The bridge bound: kept tiles that lie apart need new tiles between them.
//
// A finished grid is connected, so it has a path from its first tile to each other one, and that
// path avoids the walls. Each cell of it that is empty now takes one of the tiles that are left. So
// take the tile whose best path has the most empty cells. Only a position with fewer tiles left
// than that is cut, and it has no grid at all.
#pragma once

#include "solve/core/kept_tiles.h"
#include "solve/core/switches.h"

namespace cubes {

/// No fewer new tiles connect these, of which there is at least one. It is 0 just if they are
/// connected, and above kMaxDice if no roll could do it.
int tiles_to_join(const CellSet& tiles, const CellSet& walls);

inline bool can_bridge(int tiles_to_join, int left, const Switches& switches) {
  return tiles_to_join <= left + switches.leeway(Bound::kBridges);
}

/// No grid that holds the kept tiles has fewer tiles.
inline int fewest_tiles(const KeptTiles& kept, const Switches& switches) {
  if (!kept.possible()) return kMaxDice + 1;
  return static_cast<int>(kept.tiles().size()) + tiles_to_join(kept.cells(), {}) -
         switches.leeway(Bound::kBridges);
}

}  // namespace cubes
