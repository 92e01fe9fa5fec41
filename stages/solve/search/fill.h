// The search for the grids of given patterns, letter by letter; see bounds/patterns.h.
#pragma once

#include <span>

#include "solve/search/solver_state.h"
#include "solve/search/task.h"

namespace cubes {

struct Filled {
  int budget;      ///< From then on.
  int least_loss;  ///< No grid of the patterns loses less, even if the search was cut short.
};

/// Does the task for the grids of these patterns. There must be no kept tiles or required words.
Filled fill_patterns(SolverState& state, const Task& task, std::span<const Pattern> patterns);

}  // namespace cubes
