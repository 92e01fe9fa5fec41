// A grid without its letters, in 64-bit boards.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "solve/core/board.h"

namespace cubes {

/// Cells of a board that wraps round in 64 bits: bit (8 * row + column) mod 64. Moving cells in
/// any direction is then one rotation. A grid of at most kSmallSide rows and columns fits anywhere
/// on it without touching itself.
using SmallBoard = std::uint64_t;
inline constexpr int kSmallSide = 7;

/// How far apart two neighbours along a direction are.
constexpr int small_step(int direction) { return 1 + 7 * direction; }
constexpr int small_cell(const Spot& spot) {
  return (spot.line * small_step(1 - spot.direction) + spot.at * small_step(spot.direction)) & 63;
}

/// The cells moved one step on, or back, along a direction.
constexpr SmallBoard ahead(SmallBoard cells, int direction) {
  return std::rotl(cells, small_step(direction));
}
constexpr SmallBoard behind(SmallBoard cells, int direction) {
  return std::rotr(cells, small_step(direction));
}
constexpr SmallBoard beside(SmallBoard cells, int direction) {
  return ahead(cells, direction) | behind(cells, direction);
}

struct Outline {
  std::array<SmallBoard, 2> settled{};  ///< The tiles that are settled across, and down.

  SmallBoard tiles() const { return settled[kAcross] | settled[kDown]; }
  /// Tiles and walls.
  SmallBoard taken() const {
    return tiles() | beside(settled[kAcross], kAcross) | beside(settled[kDown], kDown);
  }
  SmallBoard open(int direction) const { return settled[1 - direction] & ~settled[direction]; }

  /// Settles `length` cells from `start` on as one run, as Board::settle does.
  void settle(const Spot& start, int length) {
    settled[start.direction] |= std::rotl(kRuns[start.direction][length], small_cell(start));
  }

  /// The cells that have a free neighbour along the direction which touches an open tile from the
  /// side.
  SmallBoard corners(int direction) const {
    return beside(beside(open(1 - direction), 1 - direction) & ~taken(), direction);
  }

  /// Moved so that the first row and column of its `lines` are the first. It is also turned upside
  /// down if that makes it less, so that two mirror images give the same.
  Outline normal(LineSet lines) const {
    const CellBits rows = along(lines, kAcross);
    const int first =
        small_cell({kAcross, std::countr_zero(rows), std::countr_zero(along(lines, kDown))});
    const auto flip = [&](SmallBoard cells) {
      return __builtin_bswap64(cells) >> 8 * (8 - std::popcount(rows));
    };
    const SmallBoard across = std::rotr(settled[kAcross], first);
    const SmallBoard down = std::rotr(settled[kDown], first);
    const bool flips = flip(across) + 3 * flip(down) < across + 3 * down;
    return {{flips ? flip(across) : across, flips ? flip(down) : down}};
  }

 private:
  /// The runs that start in cell 0, by direction and length.
  static constexpr auto kRuns = [] {
    std::array<std::array<SmallBoard, kMaxDice + 1>, 2> runs{};
    for (const int direction : {kAcross, kDown}) {
      for (int length = 1; length <= kMaxDice; ++length) {
        runs[direction][length] = ahead(runs[direction][length - 1], direction) | 1;
      }
    }
    return runs;
  }();
};

}  // namespace cubes
