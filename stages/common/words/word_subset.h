// Some of a trie's words. It knows them by their places in the trie, so a search can ask about
// each of its words at next to no cost.
#pragma once

#include <algorithm>
#include <vector>

#include "common/game/grid.h"
#include "common/words/trie.h"

namespace cubes {

class WordSubset {
 public:
  /// Those of the words, which are sorted, that the trie has.
  WordSubset(Trie trie, std::vector<Word> words)
      : trie_(std::move(trie)), words_(std::move(words)), marks_(trie_.arrays().letters.size()) {
    std::erase_if(words_, [&](const Word& word) { return !trie_.contains(word); });
    for (const Word& word : words_) marks_[place_of(trie_.find(word))] = true;
  }

  const std::vector<Word>& words() const { return words_; }

  /// `word` points into the trie's letters.
  bool has(const Letter* word) const { return marks_[place_of(word)]; }

  bool has_a_word_of(const Grid& grid) const {
    const std::vector<LongWord> laid = grid.words();
    return std::any_of(laid.begin(), laid.end(), [&](const LongWord& word) {
      return word.size() <= kMaxDice &&
             std::binary_search(words_.begin(), words_.end(), Word(word));
    });
  }

  WordSubset without(const std::vector<LongWord>& others) const {
    std::vector<Word> rest = words_;
    std::erase_if(rest, [&](const Word& word) {
      return std::count(others.begin(), others.end(), LongWord(word.begin(), word.end())) > 0;
    });
    return {trie_, rest};
  }

 private:
  std::size_t place_of(const Letter* word) const { return word - trie_.arrays().letters.data(); }

  Trie trie_;
  std::vector<Word> words_;
  std::vector<bool> marks_;
};

}  // namespace cubes
