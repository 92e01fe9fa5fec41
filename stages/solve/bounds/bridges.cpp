#include "solve/bounds/bridges.h"

namespace cubes {
namespace {

/// The cells of a row that are among `cells`, or beside one.
std::uint32_t within_a_step(const CellSet& cells, int row) {
  const std::uint32_t own = cells.rows[row];
  return own | own << 1 | own >> 1 | (row > 0 ? cells.rows[row - 1] : 0) |
         (row + 1 < kSide ? cells.rows[row + 1] : 0);
}

/// Adds the tiles that are connected to `reached`. Returns whether it then holds them all.
bool flood(CellSet& reached, const CellSet& tiles, int first_row, int end_row) {
  for (;;) {
    std::uint32_t added = 0;
    std::uint32_t missed = 0;
    for (int row = first_row; row < end_row; ++row) {
      const std::uint32_t unreached = tiles.rows[row] & ~reached.rows[row];
      const std::uint32_t more = within_a_step(reached, row) & unreached;
      reached.rows[row] |= more;
      added |= more;
      missed |= unreached & ~more;
    }
    if (missed == 0 || added == 0) return missed == 0;
  }
}

}  // namespace

int tiles_to_join(const CellSet& tiles, const CellSet& walls, LineSet lines) {
  const int first_row = std::countr_zero(along(lines, kAcross));
  const int end_row = static_cast<int>(std::bit_width(along(lines, kAcross)));
  CellSet reached;
  reached.add(first_row, std::countr_zero(tiles.rows[first_row]));
  int steps = 0;
  for (; steps <= kMaxDice && !flood(reached, tiles, first_row, end_row); ++steps) {
    const CellSet before = reached;
    // Walls lie next to tiles, so no path need go more than two rows beyond them.
    for (int row = std::max(0, first_row - 2); row < std::min(kSide, end_row + 2); ++row) {
      reached.rows[row] = within_a_step(before, row) & ~walls.rows[row];
    }
  }
  return steps;
}

}  // namespace cubes
