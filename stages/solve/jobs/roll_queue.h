// Solves rolls on all threads, and hands the answers on in the rolls' order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "solve/core/job.h"
#include "solve/jobs/in_order.h"
#include "solve/search/roll_solver.h"

namespace cubes {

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
    const Query query{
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

}  // namespace cubes
