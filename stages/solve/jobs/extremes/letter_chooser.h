// Chooses the letter to split a branch of rolls by, so that the tiles that its rolls share soon
// make a good grid. It decides speed, never an answer.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <tuple>

#include "dict/trie.h"
#include "rolls/roll_tree.h"
#include "solve/core/letter_habits.h"

namespace cubes {

class LetterChooser {
 public:
  LetterChooser(const Values& values, const Trie& trie)
      : LetterChooser(values, trie.words(kShortWord)) {}

  /// A blank comes first. Two tiles in five are to be vowels; then letters that the tiles lack are
  /// preferred, then valuable consonants, and then common letters.
  Letter operator()(const Branch& branch) const {
    const auto is_vowel = [&](Letter letter) { return has(vowels_, letter); };
    const auto vowels = std::count_if(branch.tiles.begin(), branch.tiles.end(), is_vowel);
    const bool needs_vowel = 5 * vowels < 2 * branch.tiles.size();
    const auto merit = [&](Letter letter) {
      return std::tuple(letter == kBlank, is_vowel(letter) == needs_vowel,
                        -branch.tiles.count(letter), is_vowel(letter) ? 0 : values_[letter],
                        uses_[letter]);
    };
    return *std::max_element(branch.rest.begin(), branch.rest.end(),
                             [&](Letter a, Letter b) { return merit(a) < merit(b); });
  }

 private:
  LetterChooser(const Values& values, std::span<const Word> short_words)
      : values_(values), vowels_(find_vowels(short_words)), uses_(count_uses(short_words)) {}

  const Values& values_;
  LetterSet vowels_;
  PerLetter<std::size_t> uses_;
};

}  // namespace cubes
