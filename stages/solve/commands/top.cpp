// `--top`: the highest score among the most valuable rolls.
#include "solve/jobs/top.h"

#include <algorithm>

#include "solve/commands/commands.h"
#include "solve/commands/one_answer.h"
#include "solve/output/text.h"

namespace cubes {

Status run_top(Session& session) {
  Findings findings{.setup = session.setup,
                    .scope = Scope::kTop,
                    .question = session.question({"rolls", "the maximum"}),
                    .top = *session.request.top};
  return search_and_show(session, findings, [&] {
    const Setup& setup = *session.loaded;
    findings.top = std::min(findings.top, session.ranking->size());
    findings.advice = advise_on_game(findings.question, setup, [&](const Job& job) {
      return best_of_top(job, *session.ranking, findings.top);
    });
    if (findings.advice.answer.proved || !session.program.json()) return;
    session.progress.wipe();
    log_info(kMaximumNeedsNoTop);
  });
}

}  // namespace cubes
