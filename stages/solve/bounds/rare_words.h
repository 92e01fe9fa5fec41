// The rare-word bound: a word that is laid stays in the grid.
//
// A laid word is walled in, so it is a word of every grid that grows from the position. Once as
// many rare words are laid as a task accepts, no other is a candidate. Only grids with more are
// cut.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/game/letters.h"
#include "solve/core/switches.h"

namespace cubes {

/// How many rare words the search lays, for a task that accepts `most`.
inline std::uint8_t rare_words_allowed(int most, const Switches& switches) {
  return std::clamp(most + switches.leeway(Bound::kRareWords), 0, kMaxDice);
}

}  // namespace cubes
