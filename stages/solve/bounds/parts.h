// Counting the parts, which sharpens the partition bound for rolls that are short of vowels.
//
// No part spans two lines. So where unsettled tiles lie in k different rows, only splits into at
// least k parts can finish the grid across, and likewise down. And two tiles cannot share both
// their across part and their down part, so n tiles need a parts across and d down with a * d >= n.
// Every finished grid meets both conditions, so asking for them cuts none.
#pragma once

#include <algorithm>

#include "solve/bounds/partition.h"
#include "solve/bounds/switches.h"

namespace cubes {

class PartCounter {
 public:
  explicit PartCounter(const Switches& switches) : leeway_(switches.leeway(Bound::kParts)) {}

  /// The least loss of tiles that lie in this many lines.
  int loss(const Splits& tiles, int lines) const { return tiles.loss(lines - leeway_); }

  /// The least loss of any grid of the `size` tiles `hand` that has a word of this length across,
  /// and so leaves `rest` for the other across parts.
  int loss_with_word(const Splits& hand, int size, const Splits& rest, int length) const {
    int least = loss(hand, std::max(length, Splits::kMostParts)) + rest.loss(0);
    for (int down = length; down < Splits::kMostParts; ++down) {
      const int across = (size + down - 1) / down;
      least = std::min(least, loss(hand, down) + loss(rest, across - 1));
    }
    return least;
  }

 private:
  int leeway_;
};

}  // namespace cubes
