// Making a legal grid of kept tiles that do not touch yet, or do not spell words yet.
//
// In any legal grid that holds the table's tiles, certain runs cannot all have stayed as they are:
// a run that is no word; two that read alike, if no word may stand twice; the runs of an island.
// The search tries every word that one of them can have grown into, so it misses no grid.
//
// The reach bound: with n tiles in the pile, an island is joined to another by a path of at most n
// new tiles. So only its runs that are within n + 1 steps of another island are tried.
#pragma once

#include <functional>

#include "solve/big_hands/workbench.h"

namespace cubes::big {

/// Calls `visit` with legal grids on the table, while it returns true. Every legal grid that holds
/// the table's tiles holds one of them. False if it was ended, or ran out of work.
bool for_each_mended(Workbench& bench, const std::function<bool()>& visit);

/// Leaves some such grid on the table. It is quick with a large pile, but may miss every one.
bool mend_somehow(Workbench& bench);

}  // namespace cubes::big
