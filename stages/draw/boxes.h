#pragma once

#include <string>

#include "common/game/grid.h"

namespace cubes {

/// The grid in boxes, for a terminal: indented lines, or nothing for the empty grid.
std::string draw_grid(const Grid& grid, const Alphabet& alphabet);

}  // namespace cubes
