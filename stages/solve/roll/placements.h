// For each letter, the ways to lay a word through it, and bitsets over those. They turn "which
// words fit here?" into a few vector operations.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solve/core/letter_sets.h"

namespace cubes {

/// A word laid through one of its own tiles, the anchor.
struct Placement {
  std::uint32_t word;  ///< Its number among the indexed words.
  std::uint16_t subrack;
  std::uint8_t before;  ///< How many of its tiles come before the anchor.
  std::uint8_t length;
};
static_assert(sizeof(Placement) == 8);

inline Placement place(const RackWord& word, std::uint32_t number, int before) {
  return {number, static_cast<std::uint16_t>(word.subrack), static_cast<std::uint8_t>(before),
          word.length};
}

/// A set of up to kBits placements.
struct alignas(32) Block {
  static constexpr int kWords = 4;
  static constexpr int kBits = 64 * kWords;
  std::array<std::uint64_t, kWords> words;

  void set(unsigned i) { words[i / 64] |= bit(i % 64); }
  void clear(unsigned i) { words[i / 64] &= ~bit(i % 64); }
  friend Block operator|(const Block& a, const Block& b) {
    Block both = a;
    for (int i = 0; i < kWords; ++i) both.words[i] |= b.words[i];
    return both;
  }
};

/// How many nibbles of TileBits a roll takes.
inline constexpr int kRollNibbles = kMaxDice / 4;

/// Each kBits placements through a letter have a page, with a block for each of these rows:
///
///   in play   placements that exist and are not retired
///   familiar  those of them whose words are not rare
///   needs     for each nibble of TileBits and each subset of it: those that need one of its tiles
///   shows     for each near offset from the anchor and each letter: those that have it there. With
///             merged words, these are the true letters that can stand there.
///   covers    for each offset from -reach to reach: those that have a tile there
class PlacementIndex {
 public:
  static constexpr int kInPlay = 0;
  static constexpr int kFamiliar = 1;
  /// Tiles seldom lie farther from an anchor, and rows for them would triple a large index.
  static constexpr int kFarthestShown = 3;

  int nibbles() const { return nibbles_; }
  static int needs(int nibble, std::uint64_t tiles) {
    return kFamiliar + 1 + nibble * 16 + static_cast<int>(tiles >> 4 * nibble & 15);
  }
  int shows(int offset, int letter) const {
    return needs(nibbles_, 0) + (kFarthestShown + offset) * shown_letters_ + letter;
  }
  int covers(int offset) const { return covers_anchor_ + offset; }

  /// Words of more than `longest` letters cross no other, and are left out. `true_letters` are
  /// null unless the words are merged.
  void build(const std::vector<RackWord>& words, int longest, const Rack& rack,
             const WordLetterSets* true_letters);
  /// Takes the first word that is still in play out of it.
  void retire(const RackWord& word);

  /// The nearest offset that no placement covers.
  int reach() const { return reach_; }
  /// The placements through one letter, in the order of the words.
  struct Through {
    Placement* placements;
    Block* blocks;                          ///< Row by row.
    std::size_t row_size;                   ///< In pages.
    std::array<int, kMaxDice + 1> pages{};  ///< So many hold all those of up to n tiles.
    std::size_t next = 0;  ///< The placement to fill, and after that the one to retire.

    Block& at(int row, std::size_t page) const { return blocks[row * row_size + page]; }
  };
  /// The pages of all the letters.
  std::size_t pages() const { return pages_; }
  const Through& through(Symbol tile) const { return through_[letter_of(tile)]; }

 private:
  void enter(const RackWord& word, std::uint32_t number, TileBits tiles,
             const WordLetterSets* true_letters);
  void complete(Through& through) const;

  std::vector<Placement> placements_;  ///< Page by page.
  std::vector<Block> blocks_;
  std::array<Through, kMaxAlphabet> through_{};
  std::size_t pages_ = 0;
  int longest_ = 0;
  int shown_letters_ = 0;
  int nibbles_ = 0;
  int reach_ = 0;
  int covers_anchor_ = 0;
};

}  // namespace cubes
