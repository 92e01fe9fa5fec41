// A table without edges, on which a hand's tiles are put down and taken up.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>
#include "common/game/grid.h"
#include "solve/big_hand/pile.h"

namespace cubes::big {

inline constexpr std::array kSides{Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}};

constexpr Cell turned(Cell step) { return {step.column, step.row}; }

/// Tiles in a line with an empty cell at each end. One tile is a run too, but no word.
struct Run {
  Cell first;
  Cell step;
  int length = 0;

  Cell operator[](int i) const { return first + step * i; }
  friend bool operator==(const Run&, const Run&) = default;
};

/// The smallest rectangle round some cells.
struct Frame {
  Cell least{INT16_MAX, INT16_MAX};
  Cell most{INT16_MIN, INT16_MIN};

  void add(Cell cell) {
    least = {std::min(least.row, cell.row), std::min(least.column, cell.column)};
    most = {std::max(most.row, cell.row), std::max(most.column, cell.column)};
  }
  /// How many rows and columns it has beyond a square of this side.
  int beyond(int side) const {
    return std::max(0, most.row - least.row + 1 - side) +
           std::max(0, most.column - least.column + 1 - side);
  }
};

class Tabletop {
 public:
  explicit Tabletop(const Values& values) : values_(values) {}

  /// Clears the table, and makes the hand its pile.
  void load(const Hand& hand);
  /// Takes every tile up, and puts these down.
  void reset(std::span<const Tile> tiles);

  /// In the order in which they were put down.
  const std::vector<Tile>& tiles() const { return tiles_; }
  const Pile& pile() const { return pile_; }
  /// Twice the hand's value, less the score that the runs would have as words.
  int loss() const { return loss_; }
  Frame frame() const;

  bool holds(Cell cell) const { return cells_[index(cell)] != 0; }
  /// What the cell's tile reads as; 0 if it is empty.
  Letter letter(Cell cell) const { return cells_[index(cell)] & ~kOnABlank; }
  bool is_blank(Cell cell) const { return (cells_[index(cell)] & kOnABlank) != 0; }
  bool has_neighbour(Cell cell, Cell step) const {
    return holds(cell - step) || holds(cell + step);
  }

  /// From the pile, on an empty cell.
  void put(const Tile& tile);
  void put(std::span<const Tile> tiles) {
    for (const Tile& tile : tiles) put(tile);
  }
  void take(Cell cell);
  /// Takes up the tiles that were put down last.
  void take_last(std::size_t count) {
    for (; count > 0; --count) take(tiles_.back().cell());
  }

  /// The run through a cell, as if that held a tile.
  Run run(Cell cell, Cell step) const;
  /// Every run of at least this length.
  std::vector<Run> runs(int shortest) const;
  /// A run's letters, with `missing` for an empty cell. They last until the next call.
  Letters read(const Run& run, Letter missing = 0);
  /// The tiles in groups that do not touch each other, the largest first.
  std::vector<std::vector<Cell>> islands();

 private:
  static constexpr std::uint8_t kOnABlank = 0x40;
  static constexpr std::uint8_t kSeen = 0x80;  ///< Only while islands are sought.
  /// Rows follow each other round a ring. Cells that share a place are over 600 apart, which is
  /// more than kept tiles and new ones together can span.
  static constexpr int kRowLength = 2 * kMaxTiles + 19;
  static constexpr unsigned kRing = 1 << 19;
  static unsigned index(Cell cell) { return (cell.row * kRowLength + cell.column) & (kRing - 1); }

  int value(Cell cell) const { return is_blank(cell) ? 0 : values_[letter(cell)]; }
  int gain(Cell cell) const;

  const Values& values_;
  std::vector<std::uint8_t> cells_ = std::vector<std::uint8_t>(kRing);
  std::vector<Tile> tiles_;
  Pile pile_;
  int loss_ = 0;
  std::array<Letter, kMaxTiles> reading_{};
};

}  // namespace cubes::big
