// The word-ceiling bound: for each word, an upper bound on the score of any grid that holds it. A
// round with a higher target leaves the word out.
//
// At best every die shows its highest face, and gains what gains.h allows it. The dice that show
// the word fall short of that, each tile by at least what the best die for its face does. And the
// word's own tiles gain at most what its letters do, while the other dice gain at most what the
// best dice do. Both give a ceiling, and a word is left out only if the lower one is below the
// target.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/game.h"
#include "common/words/trie.h"
#include "solve/core/switches.h"

namespace cubes {

class Playable {
 public:
  /// Keeps the words that the rules allow and whose letters are on the dice.
  Playable(const Game& game, const Trie& trie, const Switches& switches = {});

  /// Every word of every grid that scores this much or more, and some others.
  std::vector<Word> reaching(int score) const;
  std::vector<Word> words() const { return reaching(0); }

  std::size_t size = 0;
  /// The letters of those words, and those that can lie in two of them at once.
  LetterSet letters = 0;
  LetterSet crossable;
  std::optional<int> ceiling;  ///< No grid scores more. None if there are no words.

 private:
  static constexpr std::int16_t kUnplayable = -1;

  Trie trie_;
  int leeway_;
  std::vector<std::vector<std::int16_t>> ceilings_;  ///< Of the trie's words, by their length.
};

}  // namespace cubes
