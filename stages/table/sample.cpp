#include "table/sample.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include "rolls/random_throws.h"
#include "solve/core/job.h"
#include "solve/core/parallel.h"
#include "solve/roll/roll_solver.h"

namespace cubes {
namespace {

// Solves rolls on all threads, and hands the answers on in the rolls' order.

class RollQueue {
 public:
  explicit RollQueue(const Job& job, std::optional<std::uint64_t> total = {})
      : job_(job),
        solvers_([&job] { return RollSolver(job.game, job.trie, job.switches); }),
        progress_{0, total} {}

  /// Goes on until `next` gives no roll, or the job is stopped. If that cuts a roll short, it
  /// returns false and writes no later one: skipping only the slow rolls would bias a sample.
  bool solve(const std::function<std::optional<Roll>()>& next,
             const std::function<void(const Roll&, const Answer&)>& write) {
    const RollQuery query{
        .max_grids = job_.max_grids, .should_stop = job_.should_stop, .count = job_.count};
    bool whole = true;
    in_order([&] { return is_due(job_.should_stop) ? std::nullopt : next(); },
             [&](const Roll& roll) { return std::pair(roll, solvers_.local().solve(roll, query)); },
             [&](const std::pair<Roll, Answer>& solved) {
               whole = whole && !solved.second.stopped;
               if (!whole) return;
               write(solved.first, solved.second);
               ++progress_.done;
               job_.report(progress_);
             },
             std::clamp(kWaitingGrids / job_.max_grids, 2, kItemsPerThread));
    return whole;
  }

 private:
  /// For each thread: about how many grids may wait for an earlier roll's answer.
  static constexpr int kWaitingGrids = 1 << 16;

  const Job& job_;
  Workers<RollSolver> solvers_;
  Progress progress_;
};

constexpr double kZ = 1.959964;  // 95% of a normal distribution lies within so many deviations

}  // namespace

Distribution sample(const Job& job, std::uint64_t count, std::uint64_t seed) {
  Distribution distribution;
  std::uint64_t thrown = 0;
  const auto next = [&]() -> std::optional<Roll> {
    if (thrown == count) return std::nullopt;
    return random_throw(job.game.dice, seed, thrown++);
  };
  RollQueue(job, count).solve(next, [&](const Roll& roll, const Answer& answer) {
    distribution.add(value_of(roll, job.game.values), answer.score, 1);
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
