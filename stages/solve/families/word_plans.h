// What the search over word sets chooses from.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "common/game/game.h"
#include "dict/trie.h"
#include "rolls/matching.h"

namespace cubes {

/// A word that stands for all its anagrams.
struct WordChoice {
  std::span<const Letter> spelling;
  LetterSet letters;
  int value;  ///< The most that its tiles can be worth; blanks stand in where the dice run out.
};

/// The words that the dice can show. It keeps views of the game and the trie.
class WordChoices {
 public:
  WordChoices(const Game& game, const Trie& trie);

  /// The most valuable first.
  std::span<const WordChoice> of_length(int length) const { return by_length_[length]; }
  std::span<const WordChoice> required() const { return required_; }
  DiceSet dice_with(Letter face) const { return by_face_[face]; }

 private:
  void collect(const Trie& trie, const Trie::Node& node, int length, const Matching& dice);
  WordChoice choice_of(std::span<const Letter> word) const;

  const Game& game_;
  PerLetter<DiceSet> by_face_;
  std::array<std::vector<WordChoice>, kMaxDice + 1> by_length_;
  std::vector<WordChoice> required_;
};

/// The grids whose words have certain lengths, and cross so many times.
struct WordPlan {
  std::vector<std::span<const WordChoice>> choices;  ///< For each word.
  int crossings;
  int ceiling;  ///< None of them scores more.
};

/// Every plan that a grid of the game could follow, the highest ceiling first.
std::vector<WordPlan> list_plans(const Game& game, const WordChoices& words);

}  // namespace cubes
