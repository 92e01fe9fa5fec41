// For each letter, the ways to lay a word through it, and bitsets over those. They turn "which
// words fit here?" into a few vector operations.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solve/core/vocabulary.h"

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

/// Each kBits placements through a letter have a page, with a block for each of these rows:
///
///   needs     for each group of four tiles and each subset of it: placements that need one of them
///   in play   placements that exist and are not retired
///   familiar  those of them whose words are not rare
///   shows     for each near offset from the anchor and each letter: those that have it there
///   covers    for each offset from -reach to reach: those that have a tile there
class PlacementIndex {
 public:
  static constexpr int kGroups = kMaxDice / 4;
  static constexpr int kInPlay = kGroups * 16;
  static constexpr int kFamiliar = kInPlay + 1;
  /// Tiles seldom lie farther from an anchor, and rows for them would triple a large index.
  static constexpr int kFarthestShown = 3;

  static int needs(int group, TileBits tiles) { return group * 16 + (tiles >> 4 * group & 15); }
  int shows(int offset, Symbol letter) const {
    return kFamiliar + 1 + (kFarthestShown + offset) * letters_ + letter;
  }
  int covers(int offset) const { return covers_anchor_ + offset; }

  /// Words of more than `longest` letters cross no other, and are left out.
  void build(const std::vector<RackWord>& words, int longest, const Rack& rack);
  /// Takes the first word that is still in play out of it.
  void retire(const RackWord& word);

  /// The nearest offset that no placement covers.
  int reach() const { return reach_; }
  /// The placements through one letter, in the order of the words.
  struct Through {
    const Placement* placements;
    const Block* first_page;
    int pages;
  };
  const Through& through(Symbol tile) const { return through_[letter_of(tile)]; }
  /// How many blocks a page has.
  std::size_t rows() const { return rows_; }
  /// The most pages of any letter.
  int most_pages() const { return most_pages_; }

 private:
  void lay_out(const std::vector<RackWord>& words);
  void enter(const RackWord& word, std::uint32_t number, TileBits tiles);
  void complete(Block* page) const;

  std::vector<Placement> placements_;  ///< Page by page.
  std::vector<Block> blocks_;
  std::array<int, kMaxAlphabet + 1> first_page_{};
  std::array<Through, kMaxAlphabet> through_{};
  /// By letter, a place in placements_: the next to fill, and after that the next to retire.
  std::array<std::size_t, kMaxAlphabet> next_{};
  std::size_t rows_ = 0;
  int longest_ = 0;
  int letters_ = 0;
  int reach_ = 0;
  int covers_anchor_ = 0;
  int most_pages_ = 0;
};

}  // namespace cubes
