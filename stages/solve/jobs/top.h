// The best of the first rolls of the ranking.
#pragma once

#include <cstdint>

#include "common/game/answer.h"
#include "rolls/ranking.h"
#include "solve/core/job.h"

namespace cubes {

/// The answer is proved, and its upper bound holds, for the whole game: no later roll scores more
/// than twice its value. Its count is of the different grids that give its score with one of the
/// rolls that were searched.
Answer best_of_top(const Job& job, const Ranking& ranking, std::uint64_t count);

}  // namespace cubes
