// The best way to add a few tiles to a grid of any size.
//
// An addition is a set of new tiles that hang together through the words that they lie in. No word
// has tiles of two additions, so each is legal on its own, and their gains add up. The search lists
// every addition, and then combines them, the best first.
//
// The additions bound: tiles that are still in the pile gain no more than the best additions that
// they can be parted into, each taken as if it were alone. A combination is given up only if even
// that would not beat the best so far.
#pragma once

#include "solve/big_hands/standing.h"

namespace cubes::big {

/// With more tiles in the pile, the additions are too many to list.
inline constexpr int kMostAdded = 6;

/// Offers a best grid of those that hold the table's tiles, if there is any. False if it could not
/// finish.
bool peel(Workbench& bench, Standing& standing);

}  // namespace cubes::big
