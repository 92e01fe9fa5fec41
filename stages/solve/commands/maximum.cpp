// The highest score that any roll of the game allows.
#include "solve/jobs/maximum.h"

#include "solve/commands/commands.h"
#include "solve/commands/one_answer.h"

namespace cubes {

Status run_maximum(Session& session) {
  Result result{.setup = session.setup, .scope = Scope::kGame};
  return search_and_show(session, result, "families", [&](const Job& job) {
    result.found = find_maximum(job);
    const Answer& answer = result.found.answer;
    if (answer.proved && answer.score) session.log_rivals(*answer.score);
  });
}

}  // namespace cubes
