#include "solve/big_hands/prefixes.h"

#include <algorithm>

#include "solve/core/letter_habits.h"

namespace cubes::big {

Prefixes::Prefixes(Workbench& bench, const Pile& pile, int longest) {
  std::vector<Word> words;
  bench.words.for_each({}, pile, longest, [&](Letters word) {
    words.emplace_back(word);
    return true;
  });
  bench.work.add(40 * words.size());
  std::sort(words.begin(), words.end());
  vowels_ = find_vowels(words);
  fill(bench, 0, words, 0);
}

/// The words are sorted, and share their first `depth` letters.
void Prefixes::fill(Workbench& bench, std::size_t node, std::span<const Word> words, int depth) {
  Node filled{0, static_cast<std::uint32_t>(nodes_.size()),
              !words.empty() && words.front().size() == depth};
  if (filled.is_word) {
    filled.is_rare = bench.is_rare(Letters(words.front().begin(), words.front().end()));
    words = words.subspan(1);
  }
  for (const Word& word : words) filled.next |= bit(word[depth]);
  nodes_[node] = filled;
  nodes_.resize(nodes_.size() + count_bits(filled.next));
  std::size_t child = filled.first_child;
  for (const int letter : Members(filled.next)) {
    const auto end = std::partition_point(words.begin(), words.end(),
                                          [&](const Word& word) { return word[depth] == letter; });
    fill(bench, child++, words.first(end - words.begin()), depth + 1);
    words = words.subspan(end - words.begin());
  }
}

}  // namespace cubes::big
