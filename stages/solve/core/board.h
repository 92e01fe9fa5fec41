// The board on which the search grows a grid.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "common/game/grid.h"
#include "solve/core/rack.h"

namespace cubes {

/// Cells of one line, a bit each.
using CellBits = std::uint64_t;

/// The first word, or the corner of the kept tiles, lies in the middle. So no tile lies beyond an
/// edge or in the last line, which also stands for the line before the first.
inline constexpr int kSide = 2 * kMaxDice;
inline constexpr int kMiddle = kMaxDice - 1;

/// `length` cells from `first` on.
constexpr CellBits stretch(int first, int length) { return ((CellBits{1} << length) - 1) << first; }
/// The two cells that close a stretch.
constexpr CellBits ends_of(CellBits stretch) { return (stretch << 1 | stretch >> 1) & ~stretch; }

inline constexpr int kAcross = 0;
inline constexpr int kDown = 1;

/// A cell, as seen along a direction.
struct Spot {
  int direction;
  int line;
  int at;
};

/// The tile that lies so many cells on from a spot.
inline Tile tile_at(const Spot& start, int i, Letter letter, bool blank = false) {
  return start.direction == kAcross ? Tile{start.line, start.at + i, letter, blank}
                                    : Tile{start.at + i, start.line, letter, blank};
}

/// Rows and columns, a bit each: the rows in the low half, the columns in the high half.
using LineSet = std::uint64_t;
static_assert(sizeof(LineSet) * 8 == 2 * kSide);
constexpr int line_index(int direction, int line) { return direction * kSide + line; }
constexpr int direction_of(int index) {
  return static_cast<int>(static_cast<unsigned>(index) / kSide);
}
constexpr Spot spot_of(int index, int at) { return {direction_of(index), index & (kSide - 1), at}; }
/// The row or column of a run, and those that cross it.
constexpr LineSet lines_under(const Spot& start, int length) {
  return bit(line_index(start.direction, start.line)) |
         stretch(line_index(1 - start.direction, start.at), length);
}
constexpr CellBits along(LineSet lines, int direction) {
  return static_cast<std::uint32_t>(lines >> direction * kSide);
}

/// Any cells of the board, row by row.
struct CellSet {
  std::array<std::uint32_t, kSide> rows{};

  void add(int row, int column) { rows[row] |= bit(column); }
  bool holds(int row, int column) const { return has(rows[row], column); }
  friend CellSet operator|(CellSet a, const CellSet& b) {
    for (int row = 0; row < kSide; ++row) a.rows[row] |= b.rows[row];
    return a;
  }
  friend bool operator==(const CellSet&, const CellSet&) = default;
};

/// Rows and columns are kept alike, so that both directions are one case. A tile comes with a word,
/// which settles it one way; it stays open the other way until that is settled too. Only a kept
/// tile starts open both ways.
class Board {
 public:
  struct Line {
    CellBits open = 0;
    CellBits walls = 0;  ///< CellBits that must stay empty. Each settled run has one at both ends.
    std::array<Symbol, kSide> symbols{};

    /// Whether a run could lie on just these cells.
    bool has_room(CellBits cells) const { return ((cells & walls) | (ends_of(cells) & open)) == 0; }
  };

  /// What `undo` needs: the new tiles, and what the other changes overwrite.
  struct Change {
    CellBits fresh;
    CellBits open;
    CellBits walls;
    std::array<CellBits, 2> end_walls;  ///< Of the lines that cross before and after the run.
    LineSet open_lines;
    LineSet joined_lines;
  };

  const Line& line(int index) const { return lines_[index]; }
  /// The lines with an open tile, and those with two open tiles side by side.
  LineSet open_lines() const { return open_lines_; }
  LineSet joined_lines() const { return joined_lines_; }
  int open_line_count(int direction) const { return std::popcount(along(open_lines_, direction)); }

  /// The most open tiles in one row (across) or column (down).
  int most_open_in_a_line(int direction) const {
    int most = 0;
    for (const int number : Members(along(open_lines_, direction))) {
      most = std::max(most, std::popcount(line(line_index(direction, number)).open));
    }
    return most;
  }

  CellSet walls() const {
    CellSet walls;
    for (int row = 0; row < kSide; ++row) walls.rows[row] = line(line_index(kAcross, row)).walls;
    return walls;
  }

  /// Puts down a kept tile.
  void keep(int row, int column, Symbol symbol) {
    for (const Spot& spot : {Spot{kAcross, row, column}, Spot{kDown, column, row}}) {
      const int index = line_index(spot.direction, spot.line);
      lines_[index].symbols[spot.at] = symbol;
      joined_lines_ |= has_pair(lines_[index].open |= bit(spot.at)) << index;
      open_lines_ |= bit(index);
    }
  }

  /// Settles `length` cells from `start` on as one run with these symbols, and walls it in.
  Change settle(const Spot& start, const Symbol* symbols, int length) {
    const int index = line_index(start.direction, start.line);
    const int first_crossing = line_index(1 - start.direction, 0);
    Line& own = lines_[index];
    Line* const crossing = &lines_[first_crossing];
    CellBits& walls_before = crossing[line_before(start.at)].walls;
    CellBits& walls_after = crossing[start.at + length].walls;
    const CellBits run = stretch(start.at, length);
    const Change change{run & ~own.open, own.open,     own.walls, {walls_before, walls_after},
                        open_lines_,     joined_lines_};
    const CellBits open = own.open &= ~run;
    own.walls |= ends_of(run);
    walls_before |= bit(start.line);
    walls_after |= bit(start.line);
    CellBits joined = 0;
    for (const int at : Members(change.fresh)) {
      crossing[at].symbols[start.line] = symbols[at - start.at];
      joined |= has_pair(crossing[at].open |= bit(start.line)) << at;
    }
    open_lines_ = (change.open_lines & ~(static_cast<LineSet>(open == 0) << index)) |
                  change.fresh << first_crossing;
    joined_lines_ =
        (change.joined_lines & ~bit(index)) | has_pair(open) << index | joined << first_crossing;
    return change;
  }

  void undo(const Spot& start, int length, const Change& change) {
    Line& own = lines_[line_index(start.direction, start.line)];
    Line* const crossing = &lines_[line_index(1 - start.direction, 0)];
    own.open = change.open;
    own.walls = change.walls;
    crossing[line_before(start.at)].walls = change.end_walls[0];
    crossing[start.at + length].walls = change.end_walls[1];
    for (const int at : Members(change.fresh)) crossing[at].open ^= bit(start.line);
    open_lines_ = change.open_lines;
    joined_lines_ = change.joined_lines;
  }

 private:
  static int line_before(int line) { return (line - 1) & (kSide - 1); }
  /// 1 if two of the cells lie side by side, and otherwise 0.
  static LineSet has_pair(CellBits cells) {
    return static_cast<LineSet>((cells & cells >> 1) != 0);
  }

  std::array<Line, 2 * kSide> lines_{};
  LineSet open_lines_ = 0;
  LineSet joined_lines_ = 0;
};

}  // namespace cubes
