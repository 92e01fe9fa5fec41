// The highest score that any roll of the game allows.
#include "solve/jobs/maximum.h"

#include <utility>

#include "solve/commands/commands.h"
#include "solve/commands/one_answer.h"

namespace cubes {

Status run_maximum(Session& session) {
  Findings findings{.setup = session.setup,
                    .scope = Scope::kGame,
                    .question = session.question({"positions", "the maximum"})};
  return search_and_show(session, findings, [&] {
    Maximum found = find_maximum(job_for(findings.question, *session.loaded));
    if (found.answer.proved && found.answer.score) session.log_rivals(*found.answer.score);
    findings.advice = listed(std::move(found.answer), findings.question, *session.loaded);
    findings.merged_letters = found.merged_letters;
    findings.rounds = found.rounds;
  });
}

}  // namespace cubes
