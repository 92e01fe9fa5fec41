// The family bound: ruling out many rolls at once.
//
// Merge groups of letters into one each, in the dice and in the words alike. A true grid is still a
// grid after merging, with the same singles. A merged letter is worth the least of its group, so
// the merged grid loses no more than the true one, while a family's ceiling counts the true faces.
// So every true grid that reaches a score is found by searching the merged dice for grids that
// reach it, and putting the true letters back in every way that makes words. That holds for any
// choice of groups; the choice only decides the speed.
#pragma once

#include <cstddef>
#include <vector>

#include "common/game/game.h"
#include "dict/trie.h"

namespace cubes {

struct LetterGroup;

class Merging {
 public:
  /// Merges nothing.
  Merging();
  /// Groups the letters of these words by equal value, vowels apart from consonants. Letters in a
  /// group then fit much the same places, so that few merged grids are false.
  Merging(const Trie& trie, const Values& values, std::size_t most_groups = kMaxAlphabet);

  /// For a search over a whole game. Where equal values would leave many groups, near ones merge
  /// too. Each step of coarseness merges more, and so leaves fewer families.
  static Merging for_families(const Trie& trie, const Game& game, int coarseness = 0);

  /// The first of the cheapest letters of its group. The blank stays the blank.
  Letter operator()(Letter letter) const { return merged_[letter]; }
  Word operator()(Word word) const {
    for (Letter& letter : word) letter = merged_[letter];
    return word;
  }
  Roll operator()(const Roll& roll) const {
    Roll merged;
    for (const Letter tile : roll) merged.add(merged_[tile]);
    return merged;
  }

  /// Those of two letters or more, the most used first.
  const std::vector<std::vector<Letter>>& groups() const { return groups_; }

 private:
  Merging(std::vector<LetterGroup> groups, std::size_t most_groups);

  PerLetter<Letter> merged_{};
  std::vector<std::vector<Letter>> groups_;
};

}  // namespace cubes
