// What the text says to someone who has tiles in front of them, below the best grid.
#pragma once

#include <string>

#include "solve/output/findings.h"

namespace cubes {

/// What the kept tiles cost, what can be done where there is no solution, and how the player's
/// own grid compares: those parts that apply, each after an empty line.
std::string player_text(const Findings& findings);

}  // namespace cubes
