// The folded-blanks bound: a blank that reads as a cheap letter is searched as a tile of that
// letter.
//
// Its die then adds the letter's value to the family's ceiling once, where a real tile adds it
// twice. If the tile is single, the search charges that value, and the blank scores nothing, as it
// should. If it is crossed, the merged grid scores more than the true one. So no true grid is lost,
// and unmerging finds which tiles can be blanks. Only for the dearer letters, where the excess
// would be large, is a blank searched as a blank.
#pragma once

#include "solve/whole_game/families/merging.h"

namespace cubes {

/// The letters that are folded: those worth at most twice the mean face. Of the thresholds 1, 2, 4
/// and 10 for English, this gives 4, which was quickest.
inline LetterSet folded_letters(const Game& game, const Merging& merging,
                                const Switches& switches) {
  if (switches.off(Bound::kFoldedBlanks)) return 0;
  double mean_roll = 0;
  for (const Die& die : game.dice) mean_roll += 1.0 * value_of(die, game.values) / std::ssize(die);
  LetterSet folded = 0;
  for (int letter = 1; letter <= game.alphabet.size(); ++letter) {
    if (game.values[merging(letter)] * std::ssize(game.dice) <= 2 * mean_roll)
      folded |= bit(letter);
  }
  return folded;
}

}  // namespace cubes
