// Two bounds, agreement and swaps, attach a set of letters to each letter of each word: its letter
// set. Both compare the letter sets of two words where they cross.
#pragma once

#include <array>
#include <span>

#include "solve/core/board.h"
#include "solve/core/vocabulary.h"

namespace cubes {

/// A set of letters for each letter of the trie's words, in the trie's order. It may end after
/// any word; the sets of later ones are empty.
using LetterSets = std::span<const LetterSet>;

/// The letter set of each open tile, from the word that it came with.
class OpenLetterSets {
 public:
  /// If `required` is not empty, a required word's letter sets are the letters of its word there.
  OpenLetterSets(LetterSets letter_sets, std::span<const Word> required, const Trie& trie)
      : letter_sets_(letter_sets),
        required_(required),
        first_letter_(trie.arrays().letters.data()) {}

  /// The letters that are in the letter sets of both words, for a tile that `word` is to cross.
  LetterSet common(const Spot& start, const RackWord& word, int at) const {
    return of(word, at - start.at) & open_[line_index(start.direction, start.line)][at];
  }

  /// For a word that is being laid. The letter sets of the tiles that it crosses are never read.
  void keep(const Spot& start, const RackWord& word) {
    for (int i = 0; i < word.length; ++i) {
      open_[line_index(1 - start.direction, start.at + i)][start.line] = of(word, i);
    }
  }

  /// Of a tile that is open along this line.
  LetterSet of_tile(int line, int at) const { return open_[line][at]; }

 private:
  LetterSet of(const RackWord& word, int i) const {
    if (word.required >= 0 && !required_.empty()) return bit(required_[word.required][i]);
    const std::size_t first = word.word - first_letter_;
    return first < letter_sets_.size() ? letter_sets_[first + i] : 0;
  }

  LetterSets letter_sets_;
  std::span<const Word> required_;
  const Letter* first_letter_;
  std::array<std::array<LetterSet, kSide>, 2 * kSide> open_{};
};

}  // namespace cubes
