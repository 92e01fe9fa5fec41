// What no grid of a hand can avoid, seen from its words alone. Kept tiles play no part.
//
// No word: a tile that lies in none of the words that the hand can spell is left over in every
// grid.
//
// No crossing: two words that cross share one tile and no other. If the hand cannot spell two such
// words through a tile, that tile lies in at most one word of every grid.
//
// Tile prices: give each letter a price, positive or negative, such that no word of the hand costs
// more than 0. Let k be the number of words that a tile lies in. The words of a grid cost at most 0
// together, so the sum of k * price over its tiles is at most 0, and for any cost c(k) of a tile
//
//   sum of c(k)  >=  sum of (c(k) + k * price)  >=  sum of the least c(k) + k * price over all k.
//
// A blank pays the lowest price of all. This finds that 19 consonants are too many for 2 vowels, or
// three q's for one u. A numerical method proposes the prices, but whole numbers check them.
#pragma once

#include <span>
#include <vector>
#include "solve/big_hand/best_so_far.h"

namespace cubes::big {

class HandBounds {
 public:
  /// It raises `left_over` and `loss` in `least`. A bound that runs out of work stays lower.
  HandBounds(SearchState& state, const Hand& hand, Faults& least)
      : state_(state), hand_(hand), least_(least) {}

  /// By the first two bounds, which take microseconds for most hands. The rest needs this first.
  void look();
  /// By all three, which takes milliseconds.
  void look_at_prices();
  /// Those of the tiles that lie in some word.
  Pile usable(Pile tiles) const;

 private:
  int most_words(Letter face) const;

  SearchState& state_;
  Pile hand_;
  Faults& least_;
  PerLetter<int> most_words_{};  ///< That a tile can lie in: 0, 1 or 2.
};

/// What one tile of a face costs if it lies in no word, in one and in two. It cannot lie in more
/// words than there are entries after the first. Each word saves no more than the one before.
using TileCosts = std::vector<int>;

/// Nearly the prices that make the bound greatest, with nearly no word above 0.
PerLetter<double> propose_prices(const Pile& hand, const PerLetter<TileCosts>& costs,
                                 std::span<const Letters> words, int letters, Work& work);

}  // namespace cubes::big
