#include "solve/core/kept_tiles.h"

namespace cubes {

void KeptTiles::load(const Grid& grid, const Rack& rack) {
  *this = {};
  if (grid.empty()) return;
  possible_ = grid.rows() + grid.columns() - 1 <= kMaxDice &&
              Hand(rack.faces(rack.all())).holds(grid.hand());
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
