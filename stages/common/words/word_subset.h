// Some of a trie's words. It knows them by their places in the trie, so a search can ask about
// each of its words at next to no cost.
#pragma once

#include "common/game/grid.h"
#include "common/words/trie.h"

namespace cubes {

class WordSubset {
 public:
  /// Those of the words, which are sorted, that the trie has and that are not among `but`.
  WordSubset(const Trie& trie, const std::vector<LongWord>& words,
             const std::vector<LongWord>& but = {})
      : first_(trie.arrays().letters.data()), marks_(trie.arrays().letters.size()) {
    for (const LongWord& word : words) {
      const Letter* const place = word.size() <= kMaxDice ? trie.find(Word(word)) : nullptr;
      if (place == nullptr || absl::c_linear_search(but, word)) continue;
      words_.push_back(word);
      marks_[place - first_] = true;
    }
  }

  const std::vector<LongWord>& words() const { return words_; }

  /// `word` points into the trie's letters.
  bool has(const Letter* word) const { return marks_[word - first_]; }

  bool has_a_word_of(const Grid& grid) const {
    return absl::c_any_of(grid.words(), [&](Letters word) { return is_among(word, words_); });
  }

 private:
  const Letter* first_;
  std::vector<LongWord> words_;
  std::vector<bool> marks_;
};

}  // namespace cubes
