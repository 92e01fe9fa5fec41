// Among a roll's best grids, one with the fewest rare words.
#pragma once

#include "solve/search/hand_solver.h"

namespace cubes {

/// `best` is a grid of the solver's roll that loses `allowance`, and none loses less. The search is
/// complete unless it is stopped, or the roll has blanks and a fixed number of nodes do not
/// suffice. The words `left_out`, if any, are not tried.
Grid most_familiar(HandSolver& solver, Grid best, int allowance, const IsRare& is_rare,
                   const WordSubset* left_out, const StopCheck& should_stop);

}  // namespace cubes
