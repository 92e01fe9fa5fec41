// The searches over all the rolls of a game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>
#include "common/game/answer.h"
#include "rolls/ranking.h"
#include "solve/core/job.h"
#include "solve/whole_game/rounds.h"

namespace cubes {

// The highest score that any roll of a game allows.

struct Maximum {
  Answer answer;
  std::vector<std::vector<Letter>> merged_letters{};
  std::vector<Round> rounds{};
};

/// Unless it is stopped, the answer's grids do not depend on the number of threads.
Maximum find_maximum(const Job& job, const Strategies& strategies = {});

// The best of the first rolls of the ranking.

/// The answer is proved, and its upper bound holds, for the whole game: no later roll scores more
/// than twice its value. Its count is of the different grids that give its score with one of the
/// rolls that were searched.
Answer best_of_top(const Job& job, const Ranking& ranking, std::uint64_t count);

// The rolls with the highest optima, and those with the lowest. See docs/ranking.md.

struct SolvedRoll {
  Roll roll;
  Answer answer;
};

struct Extremes {
  /// The most extreme first, and ties in the ranking's order. A roll with no score is lower than
  /// any other. Each answer has one grid with its score. After a stop, one that is not `proved`
  /// may not be its roll's optimum.
  std::vector<SolvedRoll> rolls{};
  /// These are the rolls that were asked for, or all that the dice have.
  bool proved = false;
  /// The search was cut short. If the rolls are proved all the same, their grids may differ from
  /// those of a whole run.
  bool stopped = false;
  /// This many of the first rolls are proved to stand in their true places.
  std::size_t settled = 0;
  /// Only if they are not proved, and only for the best rolls: no roll but the settled ones scores
  /// more.
  std::optional<int> upper_bound{};
  /// The same for the worst rolls: no other roll scores less, or lacks a solution.
  std::optional<int> lower_bound{};
  std::uint64_t nodes = 0;
};

/// Job::max_grids and Job::count are not used. Unless it is stopped, the result does not depend on
/// the number of threads. `grids_per_turn`, at least 1, changes only the speed; see best_rolls.cpp.
Extremes find_best_rolls(const Job& job, std::uint64_t count, std::uint64_t grids_per_turn = 20'000,
                         const Strategies& strategies = {});
Extremes find_worst_rolls(const Job& job, std::uint64_t count);

}  // namespace cubes
