// The length bound: long words leave too few tiles to cross them.
//
// A word that crosses a given word takes at least min_word - 1 tiles from outside it, and no two
// crossing words share a tile. So in a grid of n tiles, at most (n - k) / (min_word - 1) tiles of a
// word of k letters are crossed, and the others are single. Singles lose at least what the same
// number of the cheapest tiles is worth. A word is left out only if that exceeds the budget.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "common/game/bits.h"
#include "solve/core/rack.h"
#include "solve/core/switches.h"

namespace cubes {

/// How many singles a budget can pay for.
class CheapestTiles {
 public:
  CheapestTiles(const Rack& rack, Subrack hand) {
    for (const int bit : Members(rack.bits(hand))) {
      const int value = rack.kinds()[rack.kind_at(bit)].value;
      if (value == 0) free_ |= only(bit);
      sums_[size_++] = value;
    }
    std::sort(sums_.begin(), sums_.begin() + size_);
    std::partial_sum(sums_.begin(), sums_.begin() + size_, sums_.begin());
  }

  int size() const { return size_; }
  /// The tiles that are worth 0.
  TileBits free() const { return free_; }
  int within(int budget) const {
    int count = 0;
    for (int i = 0; i < kMaxDice; ++i) count += static_cast<int>(sums_[i] <= budget && i < size_);
    return count;
  }

 private:
  std::array<int, kMaxDice> sums_{};
  int size_ = 0;
  TileBits free_ = 0;
};

/// The longest word in any grid of these tiles that loses at most `budget`.
inline int longest_word(const CheapestTiles& tiles, int budget, int min_word,
                        const Switches& switches) {
  const int singles = tiles.within(budget) + switches.leeway(Bound::kCounting);
  int length = tiles.size();
  while (length > 0 && length - (tiles.size() - length) / (min_word - 1) > singles) --length;
  return length;
}

}  // namespace cubes
