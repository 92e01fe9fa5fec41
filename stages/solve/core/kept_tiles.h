// The tiles that the player has laid, as the search sees them.
#pragma once

#include "solve/core/board.h"

namespace cubes {

struct KeptTiles {
  struct OnBoard {
    int row;
    int column;
    Symbol symbol;
  };

  KeptTiles() = default;
  /// Takes the grid's tiles from the rack, and puts its corner in the middle of the board.
  KeptTiles(const Grid& grid, const Rack& rack)
      : possible(grid.rows() + grid.columns() - 1 <= kMaxDice &&
                 Hand(rack.faces(rack.all())).holds(grid.hand())) {
    if (!possible) return;
    for (const Tile& tile : grid.tiles()) {
      const Symbol symbol = rack.symbol(tile.letter) | (tile.blank ? kOnBlank : 0);
      tiles.push_back({kMiddle + tile.row, kMiddle + tile.column, symbol});
      cells.add(kMiddle + tile.row, kMiddle + tile.column);
      subrack += rack.one(symbol);
    }
    lines = stretch(line_index(kAcross, kMiddle), grid.rows()) |
            stretch(line_index(kDown, kMiddle), grid.columns());
  }

  bool empty() const { return possible && tiles.empty(); }

  /// False if the rack lacks one of them, or they lie too far apart for any roll. The rest then
  /// describes no tiles.
  bool possible = true;
  std::vector<OnBoard> tiles;
  Subrack subrack = 0;
  CellSet cells;
  LineSet lines =
      0;  ///< Their rows and columns, and those between. A finished grid has a tile in each.
};

}  // namespace cubes
