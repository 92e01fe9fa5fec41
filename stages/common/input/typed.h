// Rolls and grids as people type them. Each parser throws InputError at `place`.
#pragma once

#include <optional>
#include <string_view>

#include "common/game/error.h"
#include "common/game/grid.h"
#include "common/text/spelling.h"

namespace cubes {

/// A letter of the alphabet in either case, or a sign for the blank.
Letter parse_face(char32_t character, const Spelling& spelling, const Place& place);

/// One word of any length, in either case.
LongWord parse_word(std::string_view text, const Spelling& spelling, const Place& place);

/// One to kMaxTiles tiles in any order and case, with or without spaces and commas. A blank is `*`,
/// `?` or `_`.
Hand parse_hand(std::string_view text, const Spelling& spelling, const Place& place);
/// The same, for a job that takes at most kMaxDice tiles.
Roll parse_roll(std::string_view text, const Spelling& spelling, const Place& place);

struct TypedGrid {
  Grid grid;
  Cell offset;  ///< How many empty rows were typed above the tiles, and columns before them.
};

/// At most kMaxTiles tiles, in rows joined by `/` or on several lines; `-` is the empty grid. Lower
/// case marks a blank, but a grid without capitals has only the blanks that its hand calls for.
TypedGrid parse_typed_grid(std::string_view text, const Spelling& spelling, const Place& place,
                           const std::optional<Hand>& hand = std::nullopt);
inline Grid parse_grid(std::string_view text, const Spelling& spelling, const Place& place,
                       const std::optional<Hand>& hand = std::nullopt) {
  return parse_typed_grid(text, spelling, place, hand).grid;
}

}  // namespace cubes
