// Pushing the grids of a deal together.
#pragma once

#include "solve/big_hands/deal.h"
#include "solve/big_hands/standing.h"

namespace cubes::big {

/// Shifts a grid of each group against the table's grid, which is legal or empty, until all that
/// touches makes words: AT meets OM in ATOM. That never adds a loss. A group that fits nowhere
/// stays in the pile.
void join(Workbench& bench, const Standing& standing, Deal& deal);

}  // namespace cubes::big
