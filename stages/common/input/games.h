// Files of dice and of letter values.
#pragma once

#include "common/game/game.h"
#include "common/text/lines.h"

namespace cubes {

inline constexpr int kMaxFaces = 120;

/// One to kMaxDice dice, a die a row, in the file's order.
Dice read_dice(std::string_view bytes, const std::string& source, const Spelling& spelling,
               const Notify& notify, const Encoding& encoding = {});

struct LetterValues {
  Alphabet alphabet;  ///< The letters that the file gives a value.
  Values values{};
};
LetterValues read_values(std::string_view bytes, const std::string& source, const Notify& notify,
                         const Encoding& encoding = {});

}  // namespace cubes
