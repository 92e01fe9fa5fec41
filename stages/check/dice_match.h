// Which die shows which tile. Shares no code with the search or the ranking.
#pragma once

#include <optional>
#include <vector>

#include "common/game/game.h"
#include "common/game/grid.h"

namespace cubes {

/// For each tile of a grid, in reading order, the number of a die, counted from 1.
using DieNumbers = std::vector<int>;

/// Whether one throw of all the dice can show the roll.
bool can_show(const Dice& dice, const Hand& roll);

/// Dice that show the grid's tiles, such that the other dice can show the rest of the roll. None if
/// the dice cannot show the roll, or the roll lacks a tile of the grid.
std::optional<DieNumbers> dice_of_tiles(const Dice& dice, const Hand& roll, const Grid& grid);

/// Whether the numbers are such a choice of dice.
bool are_dice_of_tiles(const DieNumbers& numbers, const Dice& dice, const Hand& roll,
                       const Grid& grid);

}  // namespace cubes
