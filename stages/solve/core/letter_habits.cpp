#include "solve/core/letter_habits.h"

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
  const PerLetter<std::int64_t> all = lead;
  LetterSet vowels = 0;
  while (true) {
    const auto vowel = absl::c_max_element(lead) - lead.begin();
    if (lead[vowel] <= 0) return vowels;
    if (std::exchange(lead[vowel], 0) * 4 < all[vowel]) continue;
    vowels |= bit(vowel);
    for (int b = 1; b <= kMaxAlphabet; ++b) {
      lead[b] -= 2 * (contacts[vowel][b] + contacts[b][vowel]);
    }
  }
}

}  // namespace cubes
