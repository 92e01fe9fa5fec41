// The linear program that proposes prices for the bound of that name; see bounds.h.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "solve/big_hands/word_finder.h"

namespace cubes::big {

/// What one tile of a face costs if it lies in no word, in one and in two. It cannot lie in more
/// words than there are entries after the first. Each word saves no more than the one before.
using TileCosts = std::vector<int>;

/// Nearly the prices that make the bound greatest, with nearly no word above 0.
PerLetter<double> propose_prices(const Pile& hand, const PerLetter<TileCosts>& costs,
                                 std::span<const Letters> words, int letters, Work& work);

}  // namespace cubes::big
