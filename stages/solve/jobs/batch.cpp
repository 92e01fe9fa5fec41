#include "solve/jobs/batch.h"

#include <exception>

#include "solve/jobs/in_order.h"
#include "solve/search/roll_solver.h"

namespace cubes {

bool solve_batch(const Job& job, RollFile& rolls,
                 const std::function<void(const Roll&, const Answer&)>& write,
                 const std::function<void()>& flush) {
  constexpr int kWaitMilliseconds = 50;
  Workers<RollSolver> solvers([&] { return RollSolver(job.game, job.trie, job.switches); });
  std::exception_ptr bad_line;
  bool ended = false;
  bool whole = true;
  Progress progress;

  const auto next = [&]() -> std::optional<Roll> {
    try {
      if (is_due(job.should_stop) || !rolls.ready()) return std::nullopt;
      const std::optional<Roll> roll = rolls.next();
      ended = !roll;
      return roll;
    } catch (const InputError&) {
      bad_line = std::current_exception();
      return std::nullopt;
    }
  };
  const auto solve = [&](const Roll& roll) {
    return std::pair(roll, solvers.local().solve(roll, {.should_stop = job.should_stop}));
  };
  const auto merge = [&](const std::pair<Roll, Answer>& solved) {
    whole = whole && !solved.second.stopped;
    if (!whole) return;
    write(solved.first, solved.second);
    ++progress.done;
    job.report(progress);
  };

  while (!ended && !is_due(job.should_stop)) {
    if (!rolls.ready(kWaitMilliseconds)) continue;
    in_order(next, solve, merge);
    flush();
    if (bad_line) std::rethrow_exception(bad_line);
  }
  return ended && whole;
}

}  // namespace cubes
