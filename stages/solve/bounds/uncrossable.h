// The crossing bound: a tile that cannot lie in two words at once is single in every grid.
//
// Two words that cross at a tile share no other tile. So if the hand cannot spell two words that
// have only that tile in common, as with a q whose words all need the one u, every grid loses its
// value. The partition bound misses this, since it looks at one direction at a time. A hand is
// given up only if such tiles are together worth more than the budget.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "common/game/bits.h"
#include "solve/core/rack.h"
#include "solve/core/vocabulary.h"

namespace cubes {

inline bool can_cross(const Rack& rack, Subrack hand, const Rack::Kind& kind,
                      std::span<const Anagrams* const> words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!rack.holds(words[i]->subrack, kind)) continue;
    const Subrack for_other = hand - words[i]->subrack + kind.one;
    const auto crosses = [&](const Anagrams* other) {
      return rack.holds(other->subrack, kind) && rack.holds(for_other, other->subrack);
    };
    if (std::any_of(words.begin(), words.begin() + i + 1, crosses)) return true;
  }
  return false;
}

struct Uncrossable {
  int value = 0;                        ///< Of all such tiles.
  const Rack::Kind* highest = nullptr;  ///< Null if there is none.
};

/// `words` are all that a grid of the hand can hold.
inline Uncrossable find_uncrossable(const Rack& rack, Subrack hand,
                                    std::span<const Anagrams* const> words) {
  Uncrossable found;
  for (const int tile : Members(rack.bits(hand))) {
    const Rack::Kind& kind = rack.kinds()[rack.kind_at(tile)];
    if (kind.value == 0 || can_cross(rack, hand, kind, words)) continue;
    found.value += kind.value;
    if (found.highest == nullptr || kind.value > found.highest->value) found.highest = &kind;
  }
  return found;
}

}  // namespace cubes
