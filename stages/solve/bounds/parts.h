// Counting the parts, which sharpens the partition bound for rolls that are short of vowels.
//
// No part spans two lines. So where unsettled tiles lie in k different rows, only splits into at
// least k parts can finish the grid across, and likewise down. And two tiles cannot share both
// their across part and their down part, so n tiles need a parts across and d down with a * d >= n.
// Every finished grid meets both conditions, so asking for them cuts none.
#pragma once

#include "solve/bounds/partition.h"

namespace cubes {

/// The least loss of any grid of the `size` tiles of a selection.
inline int loss_by_parts(const Partition& partition, Subrack selection, int size) {
  int least = Partition::kImpossible;
  for (int across = 1; (across - 1) * (across - 1) < size; ++across) {
    least = std::min(least, partition.loss(selection, across) +
                                partition.loss(selection, (size + across - 1) / across));
  }
  return least;
}

/// The same for grids that have this word across.
inline int loss_by_parts(const Partition& partition, Subrack selection, int size, Subrack word,
                         int length) {
  const Subrack rest = selection - word;
  int least =
      partition.loss(selection, std::max(length, Partition::kMostParts)) + partition.loss(rest, 0);
  for (int down = length; down < Partition::kMostParts; ++down) {
    least = std::min(least, partition.loss(selection, down) +
                                partition.loss(rest, (size + down - 1) / down - 1));
  }
  return least;
}

}  // namespace cubes
