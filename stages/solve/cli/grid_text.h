// One grid for people, in lines of at most 80 columns.
#pragma once

#include <string>

#include "check/judge.h"
#include "common/game/game.h"

namespace cubes {

/// Its words with their scores, the rare ones marked, and the tiles that it leaves over.
std::string word_by_word(const Verdict& verdict, const Game& game);

/// Its picture, its words, and its roll and grid as they are typed. With `dice`, also which die
/// shows each tile.
std::string grid_text(const Verdict& verdict, const Game& game, bool dice = false);

/// Words that are parted by spaces, as lines.
std::string paragraph(const std::string& text);

}  // namespace cubes
