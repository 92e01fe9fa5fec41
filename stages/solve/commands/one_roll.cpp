// `--roll`: one roll's optimum, and how the user's own grid compares with it.
#include "check/note.h"
#include "common/input/typed.h"
#include "solve/commands/commands.h"
#include "solve/commands/one_answer.h"
#include "solve/output/comparison.h"
#include "solve/search/roll_solver.h"

namespace cubes {

Status run_one_roll(Session& session) {
  const Request& request = session.request;
  const Spelling& spelling = session.setup.spelling;
  Result result{.setup = session.setup,
                .scope = Scope::kRoll,
                .roll = parse_roll(*request.roll, spelling, {"--roll"})};
  if (request.grid) result.own_grid = parse_grid(*request.grid, spelling, {"--grid"}, result.roll);
  // Text has the note in its body, where it is read. JSON has it too, but few will look there.
  if (const auto note = note_on(result.roll, session.setup.game); note && session.program.json()) {
    log_warning(*note);
  }

  const Status status = search_and_show(session, result, "positions", [&](const Job& job) {
    const Query query{.max_grids = job.max_grids,
                      .should_stop = job.should_stop,
                      .count = job.count,
                      .report = job.report};
    result.found.answer = RollSolver(job.game, job.trie).solve(result.roll, query);
    result.comparison = compare_with_sample(result);
  });
  const bool illegal = result.own_grid && !result.own_verdict().legal();
  return status == Status::kDone && illegal ? Status::kFault : status;
}

}  // namespace cubes
