// Pictures of a grid.
#pragma once

#include <string>
#include <string_view>
#include "common/game/game.h"
#include "common/game/grid.h"

namespace cubes {

// A grid for a terminal of 80 columns: indented lines, or nothing for the empty grid.
// A blank is in lower case. Where some tiles are kept, each new one stands in square brackets.

/// Each tile in a box; or the letters alone, if the boxes would be too wide.
std::string draw_grid(const Grid& grid, const Alphabet& alphabet);

// A grid as a picture of letter dice.

/// Makes any text safe inside an XML or HTML element or a quoted attribute.
std::string escape_xml(std::string_view text);

/// One <svg> element, which is a whole file or a part of a page: it uses no ids and no style sheet.
/// Each letter is text. The caption, if there is one, stands below the dice. Where some tiles
/// are kept, the new ones are green, with a heavy outline.
std::string grid_svg(const Grid& grid, const Game& game, std::string_view caption = {});

}  // namespace cubes
