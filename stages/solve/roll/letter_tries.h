// A roll's words as tries, each of which reads the words of one length in some order of their
// letters.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "solve/core/vocabulary.h"

namespace cubes {

class LetterTries {
 public:
  struct Node {
    std::uint64_t letters = 0;  ///< The symbols that may come next.
    std::uint64_t later = 0;    ///< Those that may come next or after that.
    std::uint32_t first = 0;    ///< The first child; after a word's last letter, its number.
  };

  explicit LetterTries(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  /// Forgets the tries; the vocabulary has changed.
  void clear();
  /// The root of the trie that reads a word's places in this order. It is built if need be.
  std::uint32_t root(const Word& order);

  const Node& operator[](std::uint32_t node) const { return nodes_[node]; }
  /// The word that ends in this node.
  const RackWord& word(std::uint32_t node) const { return words_[nodes_[node].first]; }
  static std::uint32_t child(const Node& node, int letter) {
    return node.first + count_bits(node.letters & (bit(letter) - 1));
  }

 private:
  /// A word, and how far down the new trie it has come.
  struct Descent {
    std::uint32_t word;
    std::uint32_t node;
  };

  const Vocabulary& vocabulary_;
  std::vector<RackWord> words_;
  std::uint32_t lengths_ = 0;  ///< Those of `words_`, a bit each.
  std::vector<Node> nodes_;
  std::map<Word, std::uint32_t> roots_;
  std::vector<Descent> descents_;
};

}  // namespace cubes
