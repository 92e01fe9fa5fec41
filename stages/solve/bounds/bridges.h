// The bridge bound: kept tiles that lie apart need new tiles between them.
//
// A finished grid is connected, so it has a path from its first tile to each other one, and that
// path avoids the walls. Each cell of it that is empty now takes one of the tiles that are left. So
// take the tile whose best path has the most empty cells. Only a position with fewer tiles left
// than that is cut, and it has no grid at all.
//
// Each empty row between the tiles must also get one, and each row with an open tile has one.
// Unless such a tile is single, its row needs enough for a word. No tile lies in two rows, so those
// needs add up, and each single that the budget can pay for saves at most a word less one tile. The
// same holds for the columns.
#pragma once

#include "solve/core/kept_tiles.h"
#include "solve/core/switches.h"

namespace cubes {

/// No fewer new tiles connect these, of which there is at least one. It is 0 just if they are
/// connected, and above kMaxDice if no roll could do it. `lines` run from their first to last.
int tiles_to_join(const CellSet& tiles, const CellSet& walls, LineSet lines);

/// How many tiles the lines of one direction need, if none is single. `empty` are those without
/// any.
inline int tiles_for_lines(const Board& board, int direction, LineSet empty, int min_word) {
  int tiles = min_word * count_bits(along(empty, direction));
  for (const int line : Members(along(board.open_lines(), direction))) {
    tiles += std::max(0, min_word - count_bits(board.line(line_index(direction, line)).open));
  }
  return tiles;
}

inline bool can_bridge(int tiles_to_join, int left, const Switches& switches) {
  return tiles_to_join <= left + switches.leeway(Bound::kBridges);
}

/// No grid that holds the kept tiles has fewer tiles.
inline int fewest_tiles(const KeptTiles& kept, const Switches& switches) {
  if (!kept.possible) return kMaxDice + 1;
  return static_cast<int>(kept.tiles.size()) + tiles_to_join(kept.cells, {}, kept.lines) -
         switches.leeway(Bound::kBridges);
}

}  // namespace cubes
