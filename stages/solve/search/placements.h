// For each symbol, the placements to lay a word through it, and bitsets over those placements. They
// turn "which words fit here?" into a few vector operations.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solve/core/rack.h"
#include "solve/core/vocabulary.h"

namespace cubes {

/// A word laid through one of its own tiles, the anchor.
struct Placement {
  std::uint32_t word;  ///< Its number among the spellings.
  std::uint16_t subrack;
  std::uint8_t before;  ///< How many of its tiles come before the anchor.
  std::uint8_t length;
};
static_assert(sizeof(Placement) == 8);

/// A set of up to kBits placements.
struct alignas(64) Block {
  static constexpr int kWords = 8;
  static constexpr int kBits = 64 * kWords;
  std::array<std::uint64_t, kWords> words;

  void set(unsigned placement) { words[placement / 64] |= only(placement % 64); }
  void clear(unsigned placement) { words[placement / 64] &= ~only(placement % 64); }
  friend Block operator|(const Block& a, const Block& b) {
    Block both = a;
    for (int i = 0; i < kWords; ++i) both.words[i] |= b.words[i];
    return both;
  }
};

/// Each kBits placements of a symbol have a page of blocks, one for each of these rows:
///
///   0 to 63   needs     for each group of four tiles and each subset of it: placements that need
///   one 64        in play   placements that exist and are not retired then for each offset from
///   the anchor, from -reach to reach:
///             covers    placements that have a tile there
///             shows     for each symbol: placements that have it there
class PlacementIndex {
 public:
  static constexpr int kGroups = kMaxDice / 4;
  static constexpr int kInPlay = kGroups * 16;
  static int needs(int group, TileBits tiles) { return group * 16 + (tiles >> 4 * group & 15); }
  int covers(int offset) const { return anchor_row_ + offset * rows_per_offset_; }
  int shows(int offset, Symbol symbol) const { return covers(offset) + 1 + symbol; }

  void build(const std::vector<SpeltWord>& words, const Rack& rack);
  /// Takes the first word that is still in play out of it.
  void retire(const SpeltWord& word);

  /// The nearest offset that no placement covers.
  int reach() const { return reach_; }
  /// In the order of the words.
  const std::vector<Placement>& through(Symbol symbol) const { return placements_[symbol]; }
  int pages(Symbol symbol) const { return first_page_[symbol + 1] - first_page_[symbol]; }
  const Block* page(Symbol symbol, int page) const { return &blocks_[start_of(symbol, page)]; }

 private:
  std::size_t start_of(Symbol symbol, std::size_t page) const {
    return (first_page_[symbol] + page) * rows_;
  }
  void mark(Block* page, unsigned bit, const SpeltWord& word, int before, TileBits tiles) const;
  void complete(Block* page) const;

  std::array<std::vector<Placement>, kMaxSymbols> placements_;
  std::array<int, kMaxSymbols + 1> first_page_{};
  std::array<std::size_t, kMaxSymbols> retired_{};
  std::vector<Block> blocks_;
  int reach_ = 0;
  int rows_ = 0;
  int rows_per_offset_ = 0;
  int anchor_row_ = 0;
};

}  // namespace cubes
