// The uncrossable bound: a tile that cannot lie in two words at once is single in every grid.
//
// Two words that cross at a tile share no other tile. So if the selection cannot spell two words
// that have only that tile in common, as with a q whose words all need the one u, every grid loses
// its value. The partition bound misses this, since it looks at one direction at a time. A
// selection is given up only if such tiles are together worth more than the budget.
#pragma once

#include "solve/core/vocabulary.h"

namespace cubes {

/// The value of such tiles. `words` are all that a grid of the selection can
/// hold.
inline int uncrossable_value(const Rack& rack, Subrack selection, std::span<const Anagrams> words) {
  int value = 0;
  for (const Rack::Kind& kind : rack.kinds()) {
    const auto is_crossed = [&](const Anagrams& word) {
      return rack.holds(word.subrack, kind) &&
             std::any_of(words.data(), &word + 1, [&](const Anagrams& other) {
               return rack.holds(other.subrack, kind) &&
                      rack.holds(selection - word.subrack + kind.one, other.subrack);
             });
    };
    const int at_stake = kind.value * count_bits(kind.bits() & rack.bits(selection));
    if (at_stake > 0 && absl::c_none_of(words, is_crossed)) value += at_stake;
  }
  return value;
}

}  // namespace cubes
