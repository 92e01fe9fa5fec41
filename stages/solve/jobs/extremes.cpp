#include "solve/jobs/extremes.h"

#include <algorithm>
#include <functional>

#include "solve/jobs/batch.h"

namespace cubes {
namespace {

template <class Before>
Extremes solve_every_roll(const Job& job, std::uint64_t count, Before before) {
  Extremes found;
  std::vector<SolvedRoll>& rolls = found.rolls;
  const auto keep = [&](const Roll& roll, const Answer& answer) {
    found.nodes += answer.nodes;
    const auto place = std::find_if(rolls.begin(), rolls.end(), [&](const SolvedRoll& other) {
      return before(answer.score, other.answer.score);
    });
    rolls.insert(place, {roll, answer});
    if (rolls.size() > count) rolls.pop_back();
  };
  found.proved = solve_ranked(job, Ranking(job.game), UINT64_MAX, keep);
  found.settled = found.proved ? rolls.size() : 0;
  return found;
}

}  // namespace

Extremes find_best_rolls(const Job& job, std::uint64_t count) {
  return solve_every_roll(job, count, std::greater());
}

Extremes find_worst_rolls(const Job& job, std::uint64_t count) {
  return solve_every_roll(job, count, std::less());
}

}  // namespace cubes
