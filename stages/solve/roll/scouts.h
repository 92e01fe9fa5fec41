// Shares a slow task among threads, with the same grids as on one.
//
// The task's own search takes its branches in order, and alone sees grids. Once it is slow, it
// waits while scouts, one on each thread, search the branches ahead until one of them has a grid.
// Those before that one are then skipped, and their nodes are counted as if they had been searched.
// That one is searched again, so the grids come in the same order, and at the same counts of nodes,
// on any threads. Where grids are only counted, their order does not matter, and the scouts count
// them too.
#pragma once

#include "solve/roll/selection_solver.h"

namespace cubes {

/// Does the task with `search`, on the solver and on scouts of its own, and returns what that does.
int share_task(SelectionSolver& solver, const Task& task, const TaskSearch& search);

}  // namespace cubes
