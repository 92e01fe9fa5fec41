// Laying a group at a time: deal the tiles into groups, solve each exactly, and push the grids
// together. The deal changes a tile or two at a time, towards groups that lose nothing.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/big_hands/deal.h"
#include "solve/big_hands/word_layer.h"

namespace cubes::big {

class GroupLayer {
 public:
  /// Deals `tiles`, of the pile. They are to be added to the table's grid, which is legal or empty.
  GroupLayer(Workbench& bench, Standing& standing, RollSolver& solver, const Pile& tiles);

  /// Offers grids while there is work left and the standing falls short of its aim.
  void improve(Aim aim);

 private:
  bool is_promising(int loss) const;

  Workbench& bench_;
  Standing& standing_;
  Deal deal_;
  std::vector<Tile> base_;       ///< What lay on the table at the start.
  int base_loss_;                ///< Of those, and of the tiles that were not dealt.
  std::uint64_t next_join_ = 0;  ///< The work done by which another join is affordable.
};

}  // namespace cubes::big
