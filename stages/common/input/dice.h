// Files of dice.
#pragma once

#include <string>
#include <string_view>

#include "common/game/game.h"
#include "common/text/notify.h"
#include "common/text/spelling.h"

namespace cubes {

inline constexpr int kMaxFaces = 120;

/// One to kMaxDice dice, a die a row, in the file's order.
Dice read_dice(std::string_view bytes, const std::string& source, const Spelling& spelling,
               const Notify& notify);

}  // namespace cubes
