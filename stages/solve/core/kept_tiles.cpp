#include "solve/core/kept_tiles.h"

#include <algorithm>

namespace cubes {

void KeptTiles::load(const Grid& grid, const Rack& rack) {
  *this = {};
  if (grid.empty()) return;
  Roll spare = rack.faces(rack.all());
  possible_ = grid.rows() + grid.columns() - 1 <= kMaxDice &&
              std::all_of(grid.tiles().begin(), grid.tiles().end(),
                          [&](const Tile& tile) { return spare.remove(tile.face()); });
  if (!possible_) return;
  for (const Tile& tile : grid.tiles()) {
    const Symbol symbol = rack.symbol(tile.letter) | (tile.blank ? kOnBlank : 0);
    tiles_.push_back({kMiddle + tile.row, kMiddle + tile.column, symbol});
    cells_.add(kMiddle + tile.row, kMiddle + tile.column);
    subrack_ += rack.one(symbol);
  }
  lines_ = stretch(line_index(kAcross, kMiddle), grid.rows()) |
           stretch(line_index(kDown, kMiddle), grid.columns());
}

}  // namespace cubes
