// The tiles that the player has laid, as the search sees them.
#pragma once

#include <vector>

#include "solve/core/board.h"

namespace cubes {

class KeptTiles {
 public:
  struct OnBoard {
    int row;
    int column;
    Symbol symbol;
  };

  /// Takes the grid's tiles from the rack, and puts its corner in the middle of the board.
  void load(const Grid& grid, const Rack& rack);

  bool empty() const { return possible_ && tiles_.empty(); }
  /// False if the rack lacks one of them, or they lie too far apart for any roll. The rest then
  /// describes no tiles.
  bool possible() const { return possible_; }

  const std::vector<OnBoard>& tiles() const { return tiles_; }
  Subrack subrack() const { return subrack_; }
  const CellSet& cells() const { return cells_; }
  /// Their rows and columns, and those between them. A finished grid has a tile in each.
  LineSet lines() const { return lines_; }

 private:
  bool possible_ = true;
  std::vector<OnBoard> tiles_;
  Subrack subrack_ = 0;
  CellSet cells_;
  LineSet lines_ = 0;
};

}  // namespace cubes
