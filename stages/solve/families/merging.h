// The family bound: ruling out many rolls at once.
//
// Merge letters of equal value into one, in the dice and in the words alike. A true grid is still a
// grid after merging, with the same singles and the same values. So every true grid that reaches a
// score is found by searching the merged dice for grids that reach it, and putting the true letters
// back in every way that makes words. That holds for any choice of groups; the choice only decides
// the speed.
#pragma once

#include <cstddef>
#include <vector>

#include "common/game/game.h"
#include "dict/trie.h"

namespace cubes {

class Merging {
 public:
  /// Merges nothing.
  Merging();
  /// Groups the letters of these words by value, vowels apart from consonants. Letters in a group
  /// then fit much the same places, so that few merged grids are false.
  Merging(const Trie& trie, const Values& values, std::size_t most_groups = kMaxAlphabet);

  /// The first letter of its group. The blank stays the blank.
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
  PerLetter<Letter> merged_{};
  std::vector<std::vector<Letter>> groups_;
};

}  // namespace cubes
