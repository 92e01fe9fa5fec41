// The required-word bound: a word that the rules require needs its tiles.
//
// Every grid holds each required word, so the search starts from one of them and from no other
// word. Each of the rest, until it is laid, must come from the tiles that are unsettled across or
// from those unsettled down. It is then one part of that direction's split, so the partition bound
// holds for the tiles that it leaves. A position is cut only if both directions exceed the budget.
//
// No other word is very long: two words share at most one tile, and of three words two lie the same
// way and share none.
//
// The required-place bound: the word's tiles are among those left, but for any open tiles that it
// crosses, and those lie in one line and spell their part of it. A position without such a place
// has no grid.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "solve/bounds/partition.h"
#include "solve/core/board.h"
#include "solve/core/switches.h"

namespace cubes {

/// A lower bound on the loss to come, where `word` is still to be laid.
inline int loss_with_word(const Rack& rack, const Partition& partition,
                          const std::array<Subrack, 2>& unsettled, Subrack word) {
  int least = kNoGrid;
  for (const int own : {kAcross, kDown}) {
    const std::optional<Subrack> taken = rack.take(unsettled[own], word);
    if (!taken) continue;
    least = std::min(
        least, partition.loss(unsettled[own] - *taken, 0) + partition.loss(unsettled[1 - own], 0));
  }
  return least;
}

/// No grid of this many tiles has a longer word, but for the required ones.
inline int longest_beside(std::span<const Word> required, int tiles, const Switches& switches) {
  for (const Word& word : required.first(std::min<std::size_t>(required.size(), 2)))
    tiles -= word.size() - 1;
  return required.empty() ? tiles : tiles + switches.leeway(Bound::kRequired);
}

}  // namespace cubes
