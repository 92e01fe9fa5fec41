// The uncrossable bound: a tile that cannot lie in two words at once is single in every grid.
//
// Two words that cross at a tile share no other tile. So if the selection cannot spell two words
// that have only that tile in common, as with a q whose words all need the one u, every grid loses
// its value. The partition bound misses this, since it looks at one direction at a time. A
// selection is given up only if such tiles are together worth more than the budget.
//
// The search starts from such a tile if it can, so that the loss is soon paid. Where it must start
// elsewhere, the tile is still a part by itself in one direction's split, and the partition bound
// holds for the tiles that it leaves, as for a required word. A position is cut only if both
// directions exceed the budget.
#pragma once

#include "solve/core/vocabulary.h"

namespace cubes {

struct Uncrossable {
  int value = 0;                              ///< Of all such tiles.
  const Rack::Kind* most_valuable = nullptr;  ///< Null if there is none.
};

/// `words` are all that a grid of the selection can hold.
inline Uncrossable find_uncrossable(const Rack& rack, Subrack selection,
                                    std::span<const Anagrams> words) {
  Uncrossable found;
  for (const Rack::Kind& kind : rack.kinds()) {
    const auto is_crossed = [&](const Anagrams& word) {
      return rack.holds(word.subrack, kind) &&
             std::any_of(words.data(), &word + 1, [&](const Anagrams& other) {
               return rack.holds(other.subrack, kind) &&
                      rack.holds(selection - word.subrack + kind.one, other.subrack);
             });
    };
    const int at_stake = kind.value * count_bits(kind.bits() & rack.bits(selection));
    if (at_stake == 0 || absl::c_any_of(words, is_crossed)) continue;
    if (found.value == 0 || kind.value > found.most_valuable->value) found.most_valuable = &kind;
    found.value += at_stake;
  }
  return found;
}

}  // namespace cubes
