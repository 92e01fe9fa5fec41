// A trie of a pile's short words, in the order in which they are read.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/big_hands/workbench.h"

namespace cubes::big {

class Prefixes {
 public:
  struct Node {
    LetterSet next = 0;  ///< The letters that can follow.
    std::uint32_t first_child = 0;
    bool is_word = false;
    bool is_rare = false;
  };

  Prefixes(Workbench& bench, const Pile& pile, int longest);

  /// The vowels among its words' letters.
  LetterSet vowels() const { return vowels_; }
  const Node& root() const { return nodes_.front(); }
  /// For a letter that can follow.
  const Node& child(const Node& node, int letter) const {
    return nodes_[node.first_child + count_bits(node.next & (bit(letter) - 1))];
  }

 private:
  void fill(Workbench& bench, std::size_t node, std::span<const Word> words, int depth);

  std::vector<Node> nodes_{1};
  LetterSet vowels_ = 0;
};

}  // namespace cubes::big
