// The jobs of cubes-solve, one in each file. Each searches, prints, and gives the exit status.
#pragma once

#include "solve/commands/session.h"

namespace cubes {

Status run_maximum(Session& session);     ///< No option: maximum.cpp
Status run_top(Session& session);         ///< `--top`: top.cpp
Status run_one_roll(Session& session);    ///< `--roll`: one_roll.cpp
Status run_many_rolls(Session& session);  ///< `--rolls`: many_rolls.cpp
Status run_extremes(Session& session);    ///< `--best` and `--worst`: extremes.cpp

}  // namespace cubes
