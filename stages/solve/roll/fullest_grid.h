// Where every tile must be placed and no grid does that: a grid that leaves the fewest over.
//
// It tries the parts of the roll, the largest first, until one can be laid in full. The smallest
// part to try is known beforehand, from any grid of the roll. So is the largest: let each letter be
// worth 1, and let tiles be left over. A grid of p of the roll's n tiles then scores at least
// (p - blanks) - (n - p), so with S the optimum of that game, p <= (S + n + blanks) / 2. Nor can
// p exceed the cells of a box that the grid must fit.
#pragma once

#include "solve/roll/roll_solver.h"

namespace cubes {

class FullestGridFinder {
 public:
  /// The game has the rule `use_all`.
  FullestGridFinder(const Game& game, const Trie& trie, const Switches& switches = {});

  /// Of those grids, it gives one with the best score. The question's `keep`, `is_rare` and
  /// `should_stop` apply.
  /// The grid is empty if the tiles make none at all. With it comes whether no grid leaves fewer
  /// over, which is false only after a stop.
  std::pair<Grid, bool> find(const Roll& roll, const Question& question);

 private:
  /// The part with `size` tiles whose grid scores most; empty if none has a grid.
  Roll best_part(const Roll& roll, int size, const Question& question);

  Game game_;
  int leeway_;
  RollSolver in_full_;
  RollSolver with_unit_values_;
};

}  // namespace cubes
