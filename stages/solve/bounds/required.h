// The required-word bound: a word that the rules require needs its tiles.
//
// Every grid holds each required word, so the search starts from one of them and from no other
// word. Each of the rest, until it is laid, must come from the tiles that are unsettled across or
// from those unsettled down. It is then one part of that direction's split, so the partition bound
// holds for the tiles that it leaves. A position is cut only if both directions exceed the budget.
//
// Every other word must stand beside the required ones. Two words share a tile only where they
// cross, so m words share at most m * m / 4 tiles. A word is left out only if the roll lacks more
// tiles than that to spell it together with one required word, or with them all.
#pragma once

#include <algorithm>
#include <array>
#include <span>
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

/// No grid of this many tiles has a longer word.
int longest_beside(const std::vector<Word>& required, int tiles, const Switches& switches);

/// Those of the rack's anagrams that can be a required word, or stand beside them.
std::vector<Anagrams> anagrams_beside(const std::vector<Word>& required, const Rack& rack,
                                      std::span<const Anagrams> anagrams, const Switches& switches);

}  // namespace cubes
