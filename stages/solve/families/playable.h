// The words that matter to a game, and from which score down each does.
#pragma once

#include <cstdint>
#include <vector>

#include "common/game/game.h"
#include "dict/trie.h"

namespace cubes {

class Playable {
 public:
  /// Keeps the words that the rules allow and whose letters are on the dice.
  Playable(const Game& game, const Trie& trie);

  /// The letters of those words.
  LetterSet letters() const { return letters_; }
  /// All the words that fit a family with this ceiling or a higher one, and some others.
  std::vector<Word> reaching(int ceiling) const;
  std::vector<Word> words() const { return reaching(0); }

 private:
  static constexpr std::int16_t kUnplayable = -1;

  Trie trie_;
  std::vector<std::vector<std::int16_t>> ceilings_;  ///< Of the trie's words, by their length.
  LetterSet letters_ = 0;
};

}  // namespace cubes
