// The compiled ranking. Works on bytes in memory.
#pragma once

#include <string>
#include <string_view>

#include "common/game/game.h"
#include "rolls/ranking.h"

namespace cubes {

std::string pack_ranking(const Ranking& ranking, const Game& game);

/// The bytes lie at a multiple of 8. Throws InputError if they are damaged, or were made for other
/// dice, values or letters. The rules and the order of the dice and their faces do not matter.
Ranking read_ranking(std::string_view bytes, const std::string& source, const Game& game);

}  // namespace cubes
