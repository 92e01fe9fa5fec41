// The forced-singles bound: some letters are single in every grid of the game, so a ceiling counts
// them once and not twice.
//
// A crossed tile lies in two words, which share no other tile, and one of them runs along the
// shorter side of any box. So a letter is never crossed if its shortest word is longer than that
// side, or if two such words need more tiles than a grid can have. In a box of two rows, that is
// every letter that stands in no word of two.
#pragma once

#include "common/game/game.h"
#include "common/words/trie.h"
#include "solve/core/switches.h"

namespace cubes {

/// The most tiles that a grid of the game can have.
int most_tiles(const Game& game);

/// No grid has another letter on a crossing.
LetterSet crossable_letters(const Game& game, const Trie& trie, const Switches& switches);

}  // namespace cubes
