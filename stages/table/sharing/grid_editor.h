// A grid that is quick to copy, and a board on which to try changing it by one tile.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <array>
#include <cstdint>
#include <span>
#include <vector>
#include "common/game/game.h"
#include "common/game/grid.h"
#include "common/words/trie.h"

namespace cubes {

// Which letters fill a gap in a word.

/// Safe to use from many threads.
class Gaps {
 public:
  /// Longer words are rare in best grids, and are left out; so less work is shared, but no answer
  /// changes.
  static constexpr int kLongest = 8;

  /// A word with one gap, a byte for each letter, the last one lowest.
  ///
  ///   C _ T    0x00'00'00'00'00'03'ff'14
  using Pattern = std::uint64_t;
  static constexpr Letter kGap = 0xff;
  static constexpr Pattern followed(Pattern pattern, Letter letter) {
    return pattern << 8 | letter;
  }
  static_assert(sizeof(Pattern) == kLongest);

  Gaps(const Rules& rules, const Trie& trie);

  /// The letters that make it a word which the rules allow.
  LetterSet fillers(Pattern pattern) const {
    const auto found = fillers_.find(pattern);
    return found == fillers_.end() ? 0 : found->second;
  }
  /// The same for a gap at each letter of each word up to kLongest, in the trie's order.
  std::span<const LetterSet> stand_ins() const { return stand_ins_; }

 private:
  absl::flat_hash_map<Pattern, LetterSet> fillers_;
  std::vector<LetterSet> stand_ins_;
};

class CompactGrid {
 public:
  /// A cell is row * kWidth + column. A margin leaves room to add a tile and to look beyond it.
  static constexpr int kWidth = 32;
  static constexpr int kMargin = 2;
  struct Tile {
    std::uint16_t cell;
    Letter letter;
    Letter face;
  };

  CompactGrid() = default;
  explicit CompactGrid(const Grid& grid);

  std::span<const Tile> tiles() const { return {tiles_.data(), size_}; }
  void add(const Tile& tile) { tiles_[size_++] = tile; }
  void remove(int i) { tiles_[i] = tiles_[--size_]; }
  /// Moves it to the top left, inside the margins. Returns a hash, which its transpose has too.
  std::uint64_t align();

 private:
  std::array<Tile, kMaxDice> tiles_{};
  std::size_t size_ = 0;
};

class GridEditor {
 public:
  GridEditor(const Gaps& gaps, const Values& values) : gaps_(gaps), values_(values) {}

  void put(const CompactGrid::Tile& tile) {
    letters_[tile.cell] = tile.letter;
    values_by_cell_[tile.cell] = values_[tile.face];
  }
  void lift(const CompactGrid::Tile& tile) { letters_[tile.cell] = 0; }

  /// The letters that, on this empty cell, make a word of each run through it.
  LetterSet fillers(int cell) const;
  /// Whether a tile on this cell lies in one word only.
  bool is_single(int cell) const { return alone(cell, 1) || alone(cell, CompactGrid::kWidth); }
  /// The value of the singles that a tile on this empty cell would put into a second word.
  int value_crossed(int cell) const;

  /// True only if the grid, which is legal and has three tiles or more, stays legal without its
  /// tile on this cell. It may be false even so.
  bool is_legal_without(int cell) const;
  /// The empty cells beside the tiles.
  std::span<const int> border(const CompactGrid& layout);
  bool repeats_a_word(const CompactGrid& layout) const;

 private:
  bool alone(int cell, int step) const {
    return (letters_[cell - step] | letters_[cell + step]) == 0;
  }
  LetterSet fillers(int cell, int step) const;

  const Gaps& gaps_;
  const Values& values_;
  std::array<Letter, CompactGrid::kWidth * CompactGrid::kWidth> letters_{};
  std::array<int, CompactGrid::kWidth * CompactGrid::kWidth> values_by_cell_{};
  std::vector<int> border_;
};

}  // namespace cubes
