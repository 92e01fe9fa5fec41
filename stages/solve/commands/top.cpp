// `--top`: the highest score among the most valuable rolls.
#include "solve/jobs/top.h"

#include <algorithm>

#include "solve/commands/commands.h"
#include "solve/commands/one_answer.h"

namespace cubes {

Status run_top(Session& session) {
  Result result{.setup = session.setup, .scope = Scope::kTop, .top = *session.request.top};
  return search_and_show(session, result, "rolls", [&](const Job& job) {
    result.top = std::min(result.top, session.ranking->size());
    result.found.answer = best_of_top(job, *session.ranking, result.top);
  });
}

}  // namespace cubes
