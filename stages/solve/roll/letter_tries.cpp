#include "solve/roll/letter_tries.h"

namespace cubes {

void LetterTries::clear() {
  words_.clear();
  lengths_ = 0;
  nodes_.clear();
  roots_.clear();
}

// Level by level, so that a node's children follow each other without any sorting.
std::uint32_t LetterTries::root(const Word& order) {
  const auto [entry, is_new] = roots_.try_emplace(order, nodes_.size());
  const std::uint32_t root = entry->second;
  if (!is_new) return root;
  for (const Anagrams& some : vocabulary_.anagrams()) {
    if (some.length > order.size() || has(lengths_, order.size())) break;
    if (some.length == order.size()) vocabulary_.spell(some, some.subrack, words_);
  }
  lengths_ |= bit(order.size());
  nodes_.emplace_back();
  descents_.clear();
  for (std::uint32_t word = 0; word < words_.size(); ++word) {
    if (words_[word].length == order.size()) descents_.push_back({word, root});
  }
  std::size_t level = root;
  for (const int at : order) {
    for (const auto& [word, node] : descents_)
      nodes_[node].letters |= bit(words_[word].symbols[at]);
    std::size_t end = nodes_.size();
    for (; level < nodes_.size(); ++level) {
      nodes_[level].first = end;
      end += count_bits(nodes_[level].letters);
    }
    nodes_.resize(end);
    for (auto& [word, node] : descents_) node = child(nodes_[node], words_[word].symbols[at]);
  }
  for (const auto& [word, node] : descents_) nodes_[node].first = word;
  while (level-- > root) {
    Node& node = nodes_[level];
    node.later = node.letters;
    for (int i = 0; i < count_bits(node.letters); ++i) node.later |= nodes_[node.first + i].later;
  }
  return root;
}

}  // namespace cubes
