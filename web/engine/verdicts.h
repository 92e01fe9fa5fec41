// Grids and what the judge says of them, in the JSON that src/engine/engine.ts describes.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "common/game/grid.h"
#include "setup/setup.h"

namespace cubes {

/// With `?` for a blank, as everywhere on the page.
std::string roll_text(const Roll& roll, const Alphabet& alphabet);

nlohmann::ordered_json tiles_json(const Grid& grid, const Alphabet& alphabet);

nlohmann::ordered_json verdict_json(const Setup& setup, const Grid& grid, const Roll& roll);

}  // namespace cubes
