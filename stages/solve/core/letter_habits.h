// How a word list uses its letters. What is read from this decides speed, never an answer.
#pragma once

#include <span>

#include "common/words/trie.h"

namespace cubes {

/// Best grids are made mostly of words up to this length, so their habits are the ones that count.
inline constexpr int kShortWord = 6;

/// Sukhotin's algorithm: vowels are the letters that stand mostly beside letters that are not.
/// A letter that only just does so, like the h of English, is no vowel here.
LetterSet find_vowels(std::span<const Word> words);

}  // namespace cubes
