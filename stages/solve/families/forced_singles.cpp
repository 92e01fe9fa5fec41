#include "solve/families/forced_singles.h"

#include <algorithm>

namespace cubes {

int most_tiles(const Game& game) {
  const int dice = static_cast<int>(game.dice.size());
  return game.rules.box ? std::min(dice, game.rules.box->rows * game.rules.box->columns) : dice;
}

LetterSet crossable_letters(const Game& game, const Trie& trie, const Switches& switches) {
  if (switches.off(Bound::kForcedSingles)) return ~LetterSet{0};
  int longest = (most_tiles(game) + 1) / 2;
  if (const auto& box = game.rules.box) longest = std::min({longest, box->rows, box->columns});
  longest += switches.leeway(Bound::kForcedSingles);
  LetterSet letters = 0;
  for (int length = game.rules.min_word; length <= longest; ++length) {
    for (const Letter letter : trie.words_of_length(length)) letters |= bit(letter);
  }
  return letters;
}

}  // namespace cubes
