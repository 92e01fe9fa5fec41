// The needless-blanks bound: in a best grid of the game, no blank reads as a letter of some value
// that each die with a blank also shows. That die could be turned to the letter, which keeps the
// words and raises the score. So ties are not lost either, but lesser grids are.
#pragma once

#include "solve/whole_game/families/merging.h"

namespace cubes {

/// The merged letters that stand only for such letters.
inline LetterSet needless_on_blanks(const Game& game, const Merging& merging,
                                    const Switches& switches) {
  if (switches.off(Bound::kNeedlessBlanks)) return 0;
  LetterSet needless = ~bit(kBlank);
  for (const Die& die : game.dice) {
    const LetterSet faces = letter_set(die);
    if (has(faces, kBlank)) needless &= faces;
  }
  LetterSet merged = 0;
  LetterSet needed = 0;
  for (int number = 1; number <= game.alphabet.size(); ++number) {
    const auto letter = static_cast<Letter>(number);
    const bool gains = game.values[letter] > switches.leeway(Bound::kNeedlessBlanks);
    merged |= bit(merging(letter));
    if (!gains || !has(needless, letter)) needed |= bit(merging(letter));
  }
  return merged & ~needed;
}

}  // namespace cubes
