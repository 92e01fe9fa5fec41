// A grid that is quick to copy, and a board on which to try changing it by one tile.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "common/game/game.h"
#include "common/game/grid.h"
#include "table/sharing/gaps.h"

namespace cubes {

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
