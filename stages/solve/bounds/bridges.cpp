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
bool flood(CellSet& reached, const CellSet& tiles) {
  for (;;) {
    std::uint32_t added = 0;
    std::uint32_t missed = 0;
    for (int row = 0; row < kSide; ++row) {
      const std::uint32_t unreached = tiles.rows[row] & ~reached.rows[row];
      if (unreached == 0) continue;
      const std::uint32_t more = within_a_step(reached, row) & unreached;
      reached.rows[row] |= more;
      added |= more;
      missed |= unreached & ~more;
    }
    if (missed == 0 || added == 0) return missed == 0;
  }
}

}  // namespace

int tiles_to_join(const CellSet& tiles, const CellSet& walls) {
  CellSet reached;
  int first_row = 0;
  while (tiles.rows[first_row] == 0) ++first_row;
  reached.add(first_row, std::countr_zero(tiles.rows[first_row]));
  int steps = 0;
  for (; steps <= kMaxDice && !flood(reached, tiles); ++steps) {
    const CellSet before = reached;
    for (int row = 0; row < kSide; ++row) {
      reached.rows[row] = within_a_step(before, row) & ~walls.rows[row];
    }
  }
  return steps;
}

}  // namespace cubes
