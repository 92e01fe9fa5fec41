// Rolls and grids as people type them. Each parser throws InputError at `place`.
#pragma once

#include <optional>
#include <string_view>

#include "common/game/error.h"
#include "common/game/grid.h"
#include "common/game/letters.h"
#include "common/text/spelling.h"

namespace cubes {

/// A letter of the alphabet in either case, or a sign for the blank.
Letter parse_face(char32_t character, const Spelling& spelling, const Place& place);

/// One to kMaxDice tiles in any order and case, with or without spaces and commas. A blank is `*`,
/// `?` or `_`.
Roll parse_roll(std::string_view text, const Spelling& spelling, const Place& place);

/// At most kMaxDice tiles, in rows joined by `/` or on several lines; `-` is the empty grid. Lower
/// case marks a blank, but a grid without capitals has only the blanks that its roll calls for.
Grid parse_grid(std::string_view text, const Spelling& spelling, const Place& place,
                const std::optional<Roll>& roll = std::nullopt);

}  // namespace cubes
