// A grid as a picture of wooden letter dice.
#pragma once

#include <string>
#include <string_view>

#include "common/game/game.h"
#include "common/game/grid.h"

namespace cubes {

/// Makes any text safe inside an XML or HTML element or a quoted attribute.
std::string escape_xml(std::string_view text);

/// One <svg> element, which is a whole file or a part of a page: it uses no ids and no style sheet.
/// Each letter is text. The caption, if there is one, stands below the dice.
std::string grid_svg(const Grid& grid, const Game& game, std::string_view caption = {});

}  // namespace cubes
