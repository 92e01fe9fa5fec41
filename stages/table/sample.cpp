#include "table/sample.h"

#include <cmath>
#include "rolls/random_throws.h"
#include "solve/core/parallel.h"
#include "solve/roll/roll_solver.h"

namespace cubes {
namespace {

constexpr double kZ = 1.959964;  // 95% of a normal distribution lies within so many deviations

}  // namespace

Distribution sample(const Job& job, std::uint64_t count, std::uint64_t seed) {
  Workers<RollSolver> solvers(job.game, job.trie, job.switches);
  Distribution distribution;
  Progress progress{0, count};
  std::uint64_t thrown = 0;
  bool stopped = false;
  const auto next = [&]() -> std::optional<Roll> {
    if (thrown == count || is_due(job.should_stop)) return std::nullopt;
    return random_throw(job.game.dice, seed, thrown++);
  };
  const auto solve = [&](const Roll& roll) {
    return std::pair(roll, solvers.local().solve(roll, {.should_stop = job.should_stop}));
  };
  in_order(next, solve, [&](const std::pair<Roll, Answer>& solved) {
    // Nothing counts after a roll that is cut short: skipping only the slow ones would be a bias.
    stopped |= solved.second.stopped;
    if (stopped) return;
    distribution.add(value_of(solved.first, job.game.values), solved.second.score, 1);
    ++progress.done;
    job.report(progress);
  });
  return distribution;
}

Estimate estimate_mean(const Distribution& sample) {
  const double mean = sample.mean();
  const auto n = static_cast<double>(sample.with_solution().rolls);
  double squares = 0;
  for (const auto& [score, count] : sample.by_score) {
    squares += (score - mean) * (score - mean) * static_cast<double>(count.rolls);
  }
  const double margin = kZ * std::sqrt(squares / (n - 1) / n);
  return {mean, mean - margin, mean + margin};
}

Estimate estimate_share(std::uint64_t part, std::uint64_t whole) {
  const auto n = static_cast<double>(whole);
  const double share = static_cast<double>(part) / n;
  const double centre = (share * n + kZ * kZ / 2) / (n + kZ * kZ);
  const double margin = kZ * std::sqrt(share * (1 - share) * n + kZ * kZ / 4) / (n + kZ * kZ);
  return {share, part == 0 ? 0 : centre - margin, part == whole ? 1 : centre + margin};
}

Estimate estimate_percentile(const Distribution& sample, int percent) {
  const auto n = static_cast<double>(sample.with_solution().rolls);
  const double rank = n * percent / 100;
  const double margin = kZ * std::sqrt(rank * (100 - percent) / 100);
  const auto at = [&](double place) {
    return static_cast<double>(sample.nth(static_cast<Throws>(std::max(place, 1.0))));
  };
  return {at(std::ceil(rank)), at(std::floor(rank - margin)), at(std::ceil(rank + margin) + 1)};
}

}  // namespace cubes
