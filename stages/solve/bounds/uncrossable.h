// The uncrossable bound: a tile that cannot lie in two words at once is single in every grid.
//
// Two words that cross at a tile share no other tile. So if the selection cannot spell two words
// that have only that tile in common, as with a q whose words all need the one u, every grid loses
// its value. The partition bound misses this, since it looks at one direction at a time. A
// selection is given up only if such tiles are together worth more than the budget.
//
// The search starts from such a tile if it can, so that the loss is soon paid. Where it must start
// elsewhere, the tile is still a part by itself in one direction's split, and the partition bound
// holds for the tiles that it leaves. A position is cut only if both directions exceed the budget.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "solve/bounds/partition.h"

namespace cubes {

inline bool can_cross(const Rack& rack, Subrack selection, const Rack::Kind& kind,
                      std::span<const Subrack> words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!rack.holds(words[i], kind)) continue;
    const Subrack for_other = selection - words[i] + kind.one;
    const auto crosses = [&](Subrack other) {
      return rack.holds(other, kind) && rack.holds(for_other, other);
    };
    if (std::any_of(words.begin(), words.begin() + i + 1, crosses)) return true;
  }
  return false;
}

struct Uncrossable {
  TileBits tiles = 0;
  int value = 0;                              ///< Of them all.
  const Rack::Kind* most_valuable = nullptr;  ///< Null if there is none.
};

/// `words` are the tiles of every word that a grid of the selection can hold.
inline Uncrossable find_uncrossable(const Rack& rack, Subrack selection,
                                    std::span<const Subrack> words) {
  Uncrossable found;
  for (const Rack::Kind& kind : rack.kinds()) {
    if (kind.value == 0 || !rack.holds(selection, kind) || can_cross(rack, selection, kind, words))
      continue;
    found.tiles |= kind.bits();
    found.value += kind.value * count_bits(kind.bits() & rack.bits(selection));
    if (found.most_valuable == nullptr || kind.value > found.most_valuable->value) {
      found.most_valuable = &kind;
    }
  }
  return found;
}

/// A lower bound on the loss to come, where an uncrossable tile is still to be laid.
inline int loss_with_single(const Partition& partition, const std::array<Subrack, 2>& unsettled,
                            const Rack::Kind& single) {
  const auto [across, down] = unsettled;
  return single.value + std::min(partition.loss(across - single.one, 0) + partition.loss(down, 0),
                                 partition.loss(across, 0) + partition.loss(down - single.one, 0));
}

}  // namespace cubes
