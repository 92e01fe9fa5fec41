// Finishing a grid that the player has begun.
#pragma once

#include <functional>
#include "solve/big_hand/best_so_far.h"

namespace cubes::big {

// Making a legal grid of kept tiles that do not touch yet, or do not spell words yet.
//
// In any legal grid that holds the table's tiles, certain runs cannot all have stayed as they are:
// a run that is no word; two that read alike, if no word may stand twice; the runs of an island.
// The search tries every word that one of them can have grown into, so it misses no grid.
//
// The reach bound: with n tiles in the pile, an island is joined to another by a path of at most n
// new tiles. So only its runs that are within n + 1 steps of another island are tried.

/// Calls `visit` with legal grids on the table, while it returns true. Every legal grid that holds
/// the table's tiles holds one of them. False if it was ended, or ran out of work.
bool for_each_mended(SearchState& state, const std::function<bool()>& visit);

/// Leaves some such grid on the table. It is quick with a large pile, but may miss every one.
bool mend_somehow(SearchState& state);

// The best way to add a few tiles to a grid of any size.
//
// An addition is a set of new tiles that hang together through the words that they lie in. No word
// has tiles of two additions, so each is legal on its own, and their gains add up. The search lists
// every addition, and then combines them, the best first.
//
// The additions bound: tiles that are still in the pile gain no more than the best additions that
// they can be parted into, each taken as if it were alone. A combination is given up only if even
// that would not beat the best so far.

/// With more tiles in the pile, the additions are too many to list.
inline constexpr int kMostAdded = 6;

/// Offers a best grid of those that hold the table's tiles, if there is any. False if it could not
/// finish.
bool peel(SearchState& state, BestSoFar& so_far);

}  // namespace cubes::big
