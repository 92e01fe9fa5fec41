#include "solve/jobs/batch.h"

#include <tbb/concurrent_queue.h>

#include <optional>

#include "solve/jobs/roll_queue.h"

namespace cubes {

bool solve_batch(const Job& job, RollFile& rolls, const BatchWriter& writer) {
  constexpr int kWaitMilliseconds = 50;
  RollQueue queue(job);
  tbb::concurrent_queue<std::size_t> lines;  // of the rolls that are read and not yet written
  std::optional<InputError> bad_line;
  bool ended = false;

  // The queue runs dry at a bad line, and whenever more input would have to be waited for.
  const auto next = [&]() -> std::optional<Roll> {
    try {
      if (!rolls.ready()) return std::nullopt;
      const std::optional<Roll> roll = rolls.next();
      ended = !roll;
      lines.push(rolls.line());
      return roll;
    } catch (const InputError& error) {
      bad_line = error;
      return std::nullopt;
    }
  };
  const auto write = [&](const Roll& roll, const Answer& answer) {
    std::size_t line = 0;
    lines.try_pop(line);
    writer.answer(line, roll, answer);
  };

  while (!ended && !is_due(job.should_stop)) {
    if (!rolls.ready(kWaitMilliseconds)) continue;
    const bool whole = queue.solve(next, write);
    if (whole && bad_line && writer.bad_line) writer.bad_line(rolls.line(), *bad_line);
    writer.flush();
    if (!whole) return false;
    if (bad_line && !writer.bad_line) throw InputError(*bad_line);
    bad_line.reset();
  }
  return ended;
}

}  // namespace cubes
