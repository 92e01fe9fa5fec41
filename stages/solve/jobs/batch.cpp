#include "solve/jobs/batch.h"

#include <exception>

#include "solve/jobs/roll_queue.h"

namespace cubes {

bool solve_batch(const Job& job, RollFile& rolls,
                 const std::function<void(const Roll&, const Answer&)>& write,
                 const std::function<void()>& flush) {
  constexpr int kWaitMilliseconds = 50;
  RollQueue queue(job);
  std::exception_ptr bad_line;
  bool ended = false;
  bool whole = true;

  const auto next = [&]() -> std::optional<Roll> {
    try {
      if (!rolls.ready()) return std::nullopt;
      const std::optional<Roll> roll = rolls.next();
      ended = !roll;
      return roll;
    } catch (const InputError&) {
      bad_line = std::current_exception();
      return std::nullopt;
    }
  };

  while (!ended && !is_due(job.should_stop)) {
    if (!rolls.ready(kWaitMilliseconds)) continue;
    whole = queue.solve(next, write);
    flush();
    if (bad_line) std::rethrow_exception(bad_line);
  }
  return ended && whole;
}

}  // namespace cubes
