// The inner search: grows grids word by word.
#pragma once

#include "solve/search/solver_state.h"
#include "solve/search/task.h"

namespace cubes {

/// Does the task with the words and the index of `state`, on the best vector instructions at hand.
/// False if it ran out of steps.
bool grow_grids(SolverState& state, const Task& task);

}  // namespace cubes
