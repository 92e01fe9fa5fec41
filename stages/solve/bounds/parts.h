// Counting the parts, which sharpens the partition bound for rolls that are short of vowels.
//
// No part spans two lines. So where unsettled tiles lie in k different rows, only splits into at
// least k parts can finish the grid across, and likewise down. And two tiles cannot share both
// their across part and their down part, so n tiles need a parts across and d down with a * d >= n.
// Every finished grid meets both conditions, so asking for them cuts none.
#pragma once

#include <algorithm>

#include "solve/bounds/partition.h"
#include "solve/core/switches.h"

namespace cubes {

class PartCounter {
 public:
  PartCounter(const Partition& partition, const Switches& switches)
      : partition_(partition), leeway_(switches.leeway(Bound::kParts)) {}

  /// The least loss of tiles that lie in this many lines.
  int loss(Subrack tiles, int lines) const { return losses(lines)[tiles]; }
  const std::int16_t* losses(int lines) const { return partition_.losses(lines - leeway_); }

  /// The least loss of any grid of the `size` tiles of a selection.
  int least_loss(Subrack selection, int size) const {
    int least = Partition::kImpossible;
    for (int across = 1; (across - 1) * (across - 1) < size; ++across) {
      least =
          std::min(least, loss(selection, across) + loss(selection, (size + across - 1) / across));
    }
    return least;
  }

  /// The same for grids that have this word across.
  int least_loss(Subrack selection, int size, Subrack word, int length) const {
    const Subrack rest = selection - word;
    int least = loss(selection, std::max(length, Partition::kMostParts)) + loss(rest, 0);
    for (int down = length; down < Partition::kMostParts; ++down) {
      least = std::min(least, loss(selection, down) + loss(rest, (size + down - 1) / down - 1));
    }
    return least;
  }

 private:
  const Partition& partition_;
  int leeway_;
};

}  // namespace cubes
