#include "solve/families/merging.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "common/game/bits.h"

namespace cubes {

LetterSet find_vowels(std::span<const Word> words) {
  PerLetter<PerLetter<std::int64_t>> contacts{};
  for (const Word& word : words) {
    for (int i = 1; i < word.size(); ++i) ++contacts[word[i - 1]][word[i]];
  }
  PerLetter<std::int64_t> lead{};  // contacts with consonants, less those with vowels
  for (int a = 1; a <= kMaxAlphabet; ++a) {
    for (int b = 1; b <= kMaxAlphabet; ++b) lead[a] += a == b ? 0 : contacts[a][b] + contacts[b][a];
  }
  LetterSet vowels = 0;
  while (true) {
    const auto vowel = std::max_element(lead.begin(), lead.end()) - lead.begin();
    if (lead[vowel] <= 0) return vowels;
    vowels |= only(vowel);
    lead[vowel] = 0;
    for (int b = 1; b <= kMaxAlphabet; ++b)
      lead[b] -= 2 * (contacts[vowel][b] + contacts[b][vowel]);
  }
}

Merging::Merging() { std::iota(merged_.begin(), merged_.end(), 0); }

Merging::Merging(std::span<const Word> words, const Values& values) : Merging() {
  const LetterSet vowels = find_vowels(words);
  PerLetter<std::size_t> uses{};
  for (const Word& word : words) {
    for (const Letter letter : word) ++uses[letter];
  }
  const std::size_t total = std::accumulate(uses.begin(), uses.end(), std::size_t{0});
  // A rare letter fits far fewer places than its group would.
  constexpr int kOneIn = 33;
  const auto is_common = [&](int letter) { return uses[letter] * kOneIn > total; };
  for (int letter = 1; letter <= kMaxAlphabet; ++letter) {
    for (int first = letter - 1; first >= 1 && is_common(letter); --first) {
      if (is_common(first) && values[first] == values[letter] &&
          has(vowels, first) == has(vowels, letter)) {
        merged_[letter] = first;
      }
    }
  }
}

std::vector<std::vector<Letter>> Merging::groups() const {
  std::vector<std::vector<Letter>> groups(kMaxAlphabet + 1);
  for (int letter = 1; letter <= kMaxAlphabet; ++letter) groups[merged_[letter]].push_back(letter);
  std::erase_if(groups, [](const std::vector<Letter>& group) { return group.size() < 2; });
  return groups;
}

}  // namespace cubes
