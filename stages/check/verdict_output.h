// A verdict as the programs, the library and the page give it.
#pragma once

#include "check/judge.h"
#include "common/files/json.h"

namespace cubes {

/// One object on one line, which docs/commands.md describes. It also has the members of `more`.
std::string verdict_json(const Verdict& verdict, const Game& game,
                         const Json& more = Json::object());

/// The cells of the grid's kept tiles.
std::vector<Cell> kept_cells(const Grid& grid);

// For people, in lines of at most 80 columns. A game without values shows no score.

/// Its words with their scores, the rare ones marked, and the tiles that it leaves over.
std::string word_by_word(const Verdict& verdict, const Game& game);

/// Its picture, its words, and its roll and grid as they are typed. With `dice`, also which die
/// shows each tile.
std::string verdict_text(const Verdict& verdict, const Game& game, bool dice = false);

/// An indented line for each fault, with its cure.
std::string faults_text(const Verdict& verdict);

/// Words that are parted by spaces, as lines.
std::string paragraph(const std::string& text);

/// Its picture, with the score and the name of the word list as the caption.
std::string verdict_svg(const Verdict& verdict, const Setup& setup);

}  // namespace cubes
