// Where new tiles do not fit a kept grid: a grid of all the tiles that moves few of the old ones.
#pragma once

#include "solve/big_hands/workbench.h"

namespace cubes::big {

/// The tiles that stay are marked as kept. Empty if it finds no grid. `must_move` says that no grid
/// holds all the kept tiles, so that moving one is the best.
Grid rearrange(Workbench& bench, const Hand& hand, const Grid& keep, bool must_move);

}  // namespace cubes::big
