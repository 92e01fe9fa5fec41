// A grid for a terminal of 80 columns: indented lines, or nothing for the empty grid.
// A blank is in lower case. Where some tiles are kept, each new one stands in square brackets.
#pragma once

#include <string>

#include "common/game/grid.h"

namespace cubes {

/// Each tile in a box; or as `draw_letters` does it, if the boxes would be too wide.
std::string draw_grid(const Grid& grid, const Alphabet& alphabet);

/// The letters alone, with a dot for an empty cell. A grid that is still too wide is cut into
/// strips, each headed with its columns.
std::string draw_letters(const Grid& grid, const Alphabet& alphabet);

}  // namespace cubes
