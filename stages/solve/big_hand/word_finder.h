// The words that the list and the rules allow, of any length.
#pragma once

#include <functional>

#include "common/words/dictionary.h"
#include "solve/big_hand/pile.h"
#include "solve/big_hand/work.h"

namespace cubes::big {

class WordFinder {
 public:
  /// Returns whether to go on. The letters last as long as the finder.
  using Visitor = std::function<bool(Letters word)>;

  WordFinder(const Game& game, Dictionary dictionary, Work& work);

  const Trie& trie() const { return trie_; }
  bool accepts(Letters word);
  /// Visits each word that is made of all the `given` letters, in any order, and at most
  /// `most_added` tiles of the pile. False if the visitor ended it.
  bool for_each(Letters given, const Pile& pile, int most_added, const Visitor& visit);
  /// How many of the letters of the list's shortest words are this one, in 1024ths; at least 1.
  int share(int letter) const { return shares_[letter]; }
  /// Words up to this length are plenty; in a short list, that takes nearly all of them.
  int usual_length() const { return usual_length_; }

 private:
  class Walk;

  const Game& game_;
  const Dictionary dictionary_;
  const Trie& trie_ = dictionary_.trie;
  PerLetter<int> shares_{};
  int usual_length_ = 0;
  Work& work_;
};

}  // namespace cubes::big
