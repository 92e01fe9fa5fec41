// A grid that is quick to copy, and an easel on which to change it by one tile.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "common/game/game.h"
#include "common/game/grid.h"
#include "table/sharing/gaps.h"

namespace cubes {

class Sketch {
 public:
  /// A cell is row * kWidth + column. A margin leaves room to add a tile and to look beyond it.
  static constexpr int kWidth = 32;
  static constexpr int kMargin = 2;
  struct Spot {
    std::uint16_t cell;
    Letter letter;
    Letter face;
  };

  Sketch() = default;
  explicit Sketch(const Grid& grid);

  std::span<const Spot> tiles() const { return {tiles_.data(), size_}; }
  void add(const Spot& tile) { tiles_[size_++] = tile; }
  void remove(int i) { tiles_[i] = tiles_[--size_]; }
  /// Moves it against the margins, and returns a hash that it shares with its transpose.
  std::uint64_t align();

 private:
  std::array<Spot, kMaxDice> tiles_{};
  std::size_t size_ = 0;
};

class Easel {
 public:
  Easel(const Gaps& gaps, const Values& values) : gaps_(gaps), values_(values) {}

  void put(const Sketch::Spot& tile) {
    letters_[tile.cell] = tile.letter;
    worth_[tile.cell] = values_[tile.face];
  }
  void lift(const Sketch::Spot& tile) { letters_[tile.cell] = 0; }

  /// Of an empty cell: the letters that make words of its runs, whether a tile there is single,
  /// and the value of the singles that it would cross.
  LetterSet fillers(int cell) const;
  bool is_single(int cell) const { return alone(cell, 1) || alone(cell, Sketch::kWidth); }
  int crosses(int cell) const;

  /// True only if a legal grid of three tiles or more is still one without its tile on this cell.
  bool stands_without(int cell) const;
  /// The empty cells beside the tiles.
  std::span<const int> border(const Sketch& sketch);
  bool repeats_a_word(const Sketch& sketch) const;

 private:
  bool alone(int cell, int step) const {
    return (letters_[cell - step] | letters_[cell + step]) == 0;
  }
  LetterSet fillers(int cell, int step) const;

  const Gaps& gaps_;
  const Values& values_;
  std::array<Letter, Sketch::kWidth * Sketch::kWidth> letters_{};
  std::array<int, Sketch::kWidth * Sketch::kWidth> worth_{};
  std::vector<int> border_;
};

}  // namespace cubes
