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
    findings.advice = advise_on_game(findings.question, *session.loaded, [&](const Job& job) {
      Maximum found = find_maximum(job);
      if (job.score) return std::move(found.answer);
      if (found.answer.proved && found.answer.score) session.log_rivals(*found.answer.score);
      findings.merged_letters = found.merged_letters;
      findings.rounds = found.rounds;
      return std::move(found.answer);
    });
  });
}

}  // namespace cubes
