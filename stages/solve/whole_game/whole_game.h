// The searches over all the rolls of a game.
#pragma once

#include <cstdint>
#include "rolls/ranking.h"
#include "solve/whole_game/rounds.h"

namespace cubes {

// Unless they are stopped, their answers do not depend on the number of threads.

/// The highest score that any roll of a game allows.
Answer find_maximum(const Job& job, const Strategies& strategies = {});

/// The best of the first rolls of the ranking. The answer is proved, and its upper bound holds, for
/// the whole game: no later roll scores more than twice its value. Its count is of the different
/// grids that give its score with one of the rolls that were searched.
Answer best_of_top(const Job& job, const Ranking& ranking, std::uint64_t count);

/// The rolls with the highest optima, as Answer::rolls; see docs/ranking.md. `grids_per_turn`, at
/// least 1, changes only the speed; see best_rolls.cpp. A group of families starts again after each
/// turn that cuts it short, so the groups are small here.
Answer find_best_rolls(const Job& job, std::uint64_t count, std::uint64_t grids_per_turn = 20'000,
                       const Strategies& strategies = {.groups = 1000});

/// Those with the lowest.
Answer find_worst_rolls(const Job& job, std::uint64_t count);

}  // namespace cubes
