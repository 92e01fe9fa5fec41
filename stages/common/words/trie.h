// The letter-multiset trie: a word list, arranged to answer "what can these tiles spell?".
//
// The path to a word spells its letters sorted, rarest first, so anagrams share a node and a walk
// that lacks a rare letter ends early. Nodes lie level by level, and so do their words.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "common/game/bits.h"
#include "common/game/letters.h"

namespace cubes {

/// How often each letter stands in the words.
inline PerLetter<std::size_t> count_uses(std::span<const Word> words) {
  PerLetter<std::size_t> uses{};
  for (const Word& word : words) {
    for (const Letter letter : word) ++uses[letter];
  }
  return uses;
}

/// Immutable, and cheap to copy: copies share their arrays.
class Trie {
 public:
  /// A node's children follow each other, and its words end where the next node's begin.
  struct Node {
    std::uint64_t branches;     ///< Bit r: a child for the letter of rank r.
    std::uint32_t first_child;  ///< In `nodes`.
    std::uint32_t first_word;   ///< In `letters`.
  };
  static_assert(sizeof(Node) == 16);

  /// All that a file must hold.
  struct Arrays {
    Letters by_rank;              ///< Each of the kMaxAlphabet letters, the rarest first.
    std::span<const Node> nodes;  ///< The root first; the last only marks the end.
    Letters letters;              ///< The words, end to end.
  };

  /// Compiles words of one letter or more, without blanks, in any order; repeats are dropped.
  explicit Trie(const std::vector<Word>& words);
  /// Uses arrays in place, which `owner` keeps alive. None unless they are safe to walk and hold
  /// only the first `alphabet_size` letters.
  static std::optional<Trie> adopt(const Arrays& arrays, int alphabet_size,
                                   std::shared_ptr<const void> owner);

  const Arrays& arrays() const { return arrays_; }
  const Node& root() const { return arrays_.nodes[0]; }
  int rank_of(Letter letter) const { return ranks_[letter]; }
  Letter letter_of(int rank) const { return arrays_.by_rank[rank]; }
  /// The child for a rank that is among the node's branches.
  const Node& child(const Node& node, int rank) const {
    return arrays_.nodes[node.first_child + count_bits(node.branches & (bit(rank) - 1))];
  }
  /// The node's words end to end; each is as long as the node is deep.
  Letters anagrams(const Node& node) const {
    return arrays_.letters.subspan(node.first_word, (&node + 1)->first_word - node.first_word);
  }

  /// Where the word lies in `letters`; null if it is not there.
  const Letter* find(const Word& word) const;
  bool contains(const Word& word) const { return find(word) != nullptr; }
  /// Every word of at most `longest` letters, the shortest first.
  std::vector<Word> words(int longest = kMaxDice) const;
  /// Every word that these tiles can spell.
  std::vector<Word> words_of(const Hand& tiles) const;

  /// All the words of one length, end to end. The next length's follow them in `letters`.
  Letters words_of_length(int length) const;

 private:
  Trie(const Arrays& arrays, std::shared_ptr<const void> owner);

  Arrays arrays_;
  PerLetter<std::uint8_t> ranks_{};
  std::shared_ptr<const void> owner_;
};

}  // namespace cubes
