// Rolls and grids as people type them. Each parser throws InputError at `place`.
#pragma once

#include "common/game/grid.h"
#include "common/text/spelling.h"
#include "common/text/wording.h"

namespace cubes {

InputError too_many_tiles(const Place& place, std::size_t most, const std::string& what);
/// On a die or a roll that has another number of faces or tiles than the first.
Diagnostic note_on_size(const Place& place, const std::string& what, int size, int first_size);

/// A letter of the alphabet in either case, or a sign for the blank.
Letter parse_face(char32_t character, const Spelling& spelling, const Place& place);

/// One word of any length, in either case.
LongWord parse_word(Text text, const Spelling& spelling, const Place& place);

/// One to `most` tiles in any order and case, with or without spaces and commas. A blank is `*`,
/// `?` or `_`.
Hand parse_hand(Text text, const Spelling& spelling, const Place& place, int most = kMaxTiles);

struct TypedGrid : Grid {
  Cell offset;  ///< How many empty rows were typed above the tiles, and columns before them.
};

/// At most kMaxTiles tiles, in rows joined by `/` or on several lines; `-` is the empty grid. Lower
/// case marks a blank, but a grid without capitals has only the blanks that its hand calls for.
TypedGrid parse_grid(Text text, const Spelling& spelling, const Place& place,
                     const std::optional<Hand>& hand = std::nullopt);

}  // namespace cubes
