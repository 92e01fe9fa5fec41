// Two bounds, agreement and swaps, attach a set of letters to each letter of each word: its note.
// Both compare the notes of two words where they cross.
#pragma once

#include <array>
#include <span>

#include "dict/trie.h"
#include "solve/core/board.h"
#include "solve/core/vocabulary.h"

namespace cubes {

/// A set of letters for each letter of the trie's words, in the trie's order. It may end after
/// any word; the sets of later ones are empty.
using LetterNotes = std::span<const LetterSet>;

/// The note of each open tile, from the word that it came with.
class OpenNotes {
 public:
  OpenNotes(LetterNotes notes, const Trie& trie)
      : notes_(notes), first_letter_(trie.arrays().letters.data()) {}

  /// Keeps the notes of a word that is about to be laid. For each tile that it crosses, `accepts`
  /// gets the symbol and the letters that are in both words' notes; it may say no.
  template <class Accepts>
  bool meet(const Board& board, const Spot& start, const RackWord& word, const Accepts& accepts) {
    const std::size_t first = word.word - first_letter_;
    const int own = line_index(start.direction, start.line);
    for (int i = 0, at = start.at; i < word.length; ++i, ++at) {
      const LetterSet note = first < notes_.size() ? notes_[first + i] : 0;
      if (!has(board.line(own).open, at)) {
        open_[line_index(1 - start.direction, at)][start.line] = note;
      } else if (!accepts(board.line(own).symbols[at], note & open_[own][at])) {
        return false;
      }
    }
    return true;
  }

  /// Of a tile that is open along this line.
  LetterSet note(int line, int at) const { return open_[line][at]; }

 private:
  LetterNotes notes_;
  const Letter* first_letter_;
  std::array<std::array<LetterSet, kSide>, 2 * kSide> open_{};
};

}  // namespace cubes
