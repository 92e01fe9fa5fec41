// The words that matter to a game, and from which score down each does.
#pragma once

#include <span>
#include <vector>

#include "common/game/game.h"
#include "dict/trie.h"

namespace cubes {

class Playable {
 public:
  /// Keeps the words that the rules allow and whose letters are on the dice.
  Playable(const Game& game, const Trie& trie);

  /// The shortest first.
  std::span<const Word> words() const { return words_; }
  /// The letters of those words.
  LetterSet letters() const { return letters_; }
  /// All the words that fit a family with this ceiling or a higher one, and some others.
  std::vector<Word> reaching(int ceiling) const;

 private:
  std::vector<Word> words_;
  std::vector<int> ceilings_;
  LetterSet letters_ = 0;
};

}  // namespace cubes
