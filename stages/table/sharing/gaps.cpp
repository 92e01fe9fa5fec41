#include "table/sharing/gaps.h"

namespace cubes {
namespace {

Gaps::Pattern with_gap(const Word& word, int gap) {
  Gaps::Pattern pattern = 0;
  for (int i = 0; i < word.size(); ++i) {
    pattern = Gaps::followed(pattern, i == gap ? Gaps::kGap : word[i]);
  }
  return pattern;
}

}  // namespace

Gaps::Gaps(const Rules& rules, const Trie& trie) {
  const std::vector<Word> words = trie.words(kLongest);
  for (const Word& word : words) {
    if (!rules.allows(word)) continue;
    for (int i = 0; i < word.size(); ++i) fillers_[with_gap(word, i)] |= bit(word[i]);
  }
  for (const Word& word : words) {
    for (int i = 0; i < word.size(); ++i) stand_ins_.push_back(fillers(with_gap(word, i)));
  }
}

}  // namespace cubes
