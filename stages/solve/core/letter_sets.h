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

/// For each letter of the merged words, the true letters that can stand there; see agreement.h.
struct TrueLetters {
  LetterSets sets;
  /// Empty, or the true word for each of the merged words that the rules require. A grid may then
  /// be visited more than once.
  std::span<const Word> required{};
};

/// The letter sets of a task's words.
struct WordLetterSets {
  LetterSets sets;
  /// If not empty, a required word's letter sets are the letters of its word here.
  std::span<const Word> required;
  const Letter* first_letter = nullptr;  ///< Of the trie.

  LetterSet of(const RackWord& word, int i) const {
    if (word.required >= 0 && !required.empty()) return bit(required[word.required][i]);
    const std::size_t first = word.word - first_letter;
    return first < sets.size() ? sets[first + i] : 0;
  }
};

/// The letter set of each open tile, from the word that it came with.
class OpenLetterSets {
 public:
  /// For tile `i` of a word that is being laid. If that crosses another, its set is never read.
  void keep(const Spot& start, int i, LetterSet letters) {
    open_[line_index(1 - start.direction, start.at + i)][start.line] = letters;
  }

  /// Of the tiles that are open along this line.
  const LetterSet* along(int line) const { return open_[line].data(); }

 private:
  std::array<std::array<LetterSet, kSide>, 2 * kSide> open_{};
};

}  // namespace cubes
