// A grid without its letters, in 64-bit boards.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "solve/core/board.h"

namespace cubes {

/// Cells of an 8 by 8 board whose edges wrap round: bit 8 * row + column. A grid of at most
/// 7 rows and columns fits anywhere on it without touching itself.
using Torus = std::uint64_t;
inline constexpr Torus kFirstColumn = 0x0101010101010101;
inline constexpr Torus kLastColumn = kFirstColumn << 7;

constexpr int torus_cell(const Spot& spot) {
  return (spot.line & 7) << 3 * (1 - spot.direction) | (spot.at & 7) << 3 * spot.direction;
}

/// The cells moved one step on, or back, along a direction.
constexpr Torus ahead(Torus cells, int direction) {
  return direction == kAcross ? (cells & ~kLastColumn) << 1 | (cells & kLastColumn) >> 7
                              : std::rotl(cells, 8);
}
constexpr Torus behind(Torus cells, int direction) {
  return direction == kAcross ? (cells & ~kFirstColumn) >> 1 | (cells & kFirstColumn) << 7
                              : std::rotr(cells, 8);
}
constexpr Torus beside(Torus cells, int direction) {
  return ahead(cells, direction) | behind(cells, direction);
}

/// The rows (across) or columns (down) that hold one of these cells, a bit each.
constexpr std::uint8_t lines_with(Torus cells, int direction) {
  const int step = direction == kAcross ? 1 : 8;
  cells |= cells >> 4 * step;
  cells |= cells >> 2 * step;
  cells |= cells >> step;
  // The product gathers the first column in the top byte.
  return direction == kAcross ? (cells & kFirstColumn) * 0x0102040810204080 >> 56 : cells;
}

constexpr int lines_of(Torus cells, int direction) {
  return kBitsInByte[lines_with(cells, direction)];
}

struct Outline {
  Torus tiles = 0;
  Torus taken = 0;              ///< Tiles and walls.
  std::array<Torus, 2> open{};  ///< Tiles not yet settled across, and down.

  /// With `length` cells from `start` on settled as one run, as Board::settle does it.
  Outline settled(const Spot& start, int length) const {
    const Run& run = kRuns[start.direction][start.line & 7][start.at & 7][std::min(length, 8) - 1];
    const Torus fresh = run.cells & ~tiles;
    const Torus fresh_across = fresh * start.direction;  // the direction is too random to branch on
    return {tiles | run.cells,
            taken | run.walled,
            {(open[kAcross] & ~run.cells) | fresh_across,
             (open[kDown] & ~run.cells) | (fresh ^ fresh_across)}};
  }

  /// The cells that have a free neighbour along the direction which touches an open tile from the
  /// side.
  Torus corners(int direction) const {
    return beside(beside(open[1 - direction], 1 - direction) & ~taken, direction);
  }

  /// Moved so that this row and column are the first.
  Outline from(int row, int column) const {
    const int left = column & 7;
    const Torus stay = kFirstColumn * (0xff >> left);
    const auto move = [&](Torus cells) {
      return std::rotr((cells >> left & stay) | (cells << (8 - left) & ~stay), 8 * (row & 7));
    };
    return {move(tiles), move(taken), {move(open[0]), move(open[1])}};
  }

 private:
  struct Run {
    Torus cells;
    Torus walled;  ///< With the cell at each end.
  };
  /// By direction, line, first cell and length - 1.
  static constexpr auto kRuns = [] {
    std::array<std::array<std::array<std::array<Run, 8>, 8>, 8>, 2> runs{};
    for (int direction = 0; direction < 2; ++direction) {
      for (int cell = 0; cell < 64; ++cell) {
        const int line = direction == kAcross ? cell / 8 : cell % 8;
        const int at = direction == kAcross ? cell % 8 : cell / 8;
        Torus cells = only(cell);
        for (Run& run : runs[direction][line][at]) {
          run = {cells, cells | beside(cells, direction)};
          cells |= ahead(cells, direction);
        }
      }
    }
    return runs;
  }();
};

}  // namespace cubes
