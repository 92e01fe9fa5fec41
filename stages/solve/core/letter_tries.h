// Words as tries that read them letter by letter, for the searches that fill one cell at a time.
#pragma once

#include "common/game/bits.h"
#include "common/game/letters.h"

namespace cubes {

class LetterTries {
 public:
  static constexpr int kNoWord = -1;
  struct Node {
    LetterSet next = 0;   ///< The letters that may come next.
    LetterSet later = 0;  ///< Those that may come next or after that.
    std::uint32_t first_child = 0;
    int word = kNoWord;  ///< The number of the one that ends here.

    /// For a letter that may come next.
    std::uint32_t child(int letter) const {
      return first_child + count_bits(next & (bit(letter) - 1));
    }
  };

  /// Adds a trie of these words, and returns its root.
  /// It goes level by level, so that a node's children follow each other without any sorting.
  std::uint32_t add(std::span<const Word> words) {
    const std::uint32_t root = nodes_.size();
    nodes_.emplace_back();
    std::vector<std::uint32_t> reached(words.size(), root);
    for (int at = 0, level = root; level < std::ssize(nodes_); ++at) {
      for (std::size_t i = 0; i < words.size(); ++i) {
        if (at < words[i].size()) nodes_[reached[i]].next |= bit(words[i][at]);
      }
      std::uint32_t end = nodes_.size();
      for (; level < std::ssize(nodes_); ++level) {
        nodes_[level].first_child = end;
        end += count_bits(nodes_[level].next);
      }
      nodes_.resize(end);
      for (std::size_t i = 0; i < words.size(); ++i) {
        if (at < words[i].size()) reached[i] = nodes_[reached[i]].child(words[i][at]);
      }
    }
    for (int i = 0; i < std::ssize(words); ++i) nodes_[reached[i]].word = i;
    for (std::size_t i = nodes_.size(); i-- > root;) {
      Node& node = nodes_[i];
      node.later = node.next;
      for (const int letter : Members(node.next)) node.later |= nodes_[node.child(letter)].later;
    }
    return root;
  }

  const Node& operator[](std::uint32_t node) const { return nodes_[node]; }

 private:
  std::vector<Node> nodes_;
};

}  // namespace cubes
