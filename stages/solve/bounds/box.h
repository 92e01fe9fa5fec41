// The box bound: in a narrow box, the words of one direction are short.
//
// Say that the box's shorter side has n cells. Every grid in it has at most n columns or at most n
// rows, so in one direction all its words have at most n letters. Once a grid has more than n rows,
// that direction is across, and the other way round. The partition bound holds there with just
// those words, and so cuts no grid that fits.
#pragma once

#include <algorithm>

#include "common/game/game.h"
#include "solve/core/switches.h"

namespace cubes {

/// The n above. kMaxDice, which limits nothing, if there is no such box.
inline int narrow_side(const Rules& rules, const Switches& switches) {
  if (!rules.box || rules.box->rows == rules.box->columns) return kMaxDice;
  return std::min(std::min(rules.box->rows, rules.box->columns) + switches.leeway(Bound::kBox),
                  kMaxDice);
}

}  // namespace cubes
