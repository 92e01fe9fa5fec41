// Where the search of one roll stands: its best grids so far, and the losses that are ruled out.
#pragma once

#include <algorithm>
#include <optional>

#include "solve/core/best_grids.h"
#include "solve/search/hand_solver.h"

namespace cubes {

struct RollStanding {
  const Roll& roll;
  int value;
  BestGrids best;
  const WordSubset* avoided;  ///< As in Query.
  int least = 0;              ///< Every grid of interest that loses less has been offered.

  /// The greatest loss that is still of interest.
  int wanted() const { return 2 * value - best.wanted(); }
  bool done() const { return least > wanted(); }
  void rule_out_all() { least = kUnusedFactor * value + 1; }
  /// No grid of interest scores more.
  int bound() const { return std::max(2 * value - least, best.score().value_or(-value)); }

  /// Offers the task's grids that lose at most `allowance`, with `penalty` for the unused tiles.
  void lay(HandSolver& solver, Task task, int penalty, int allowance) {
    const auto budget = [&] {
      return done() ? Task::kEnough : std::min(allowance, wanted()) - penalty;
    };
    task.budget = budget();
    task.avoided = avoided;
    task.slack = static_cast<int>(wanted() > allowance);
    task.visit = [&](const Grid& grid, int loss) {
      best.offer(roll, grid, 2 * value - penalty - loss);
      return budget();
    };
    solver.lay(task);
  }
};

}  // namespace cubes
