// `--best` and `--worst`: the rolls with the highest optimum, or the lowest.
#include "solve/jobs/extremes.h"

#include <tbb/parallel_for_each.h>

#include "common/text/wording.h"
#include "solve/advice/advisor.h"
#include "solve/commands/commands.h"
#include "solve/jobs/in_order.h"
#include "solve/output/roll_list.h"

namespace cubes {
namespace {

std::string what_is_proved(const Extremes& stopped) {
  std::string text = "stopped early; ";
  text += stopped.settled == 0
              ? "no roll's place is proved"
              : "places and scores are proved for the first " + counted(stopped.settled, "roll");
  const std::string others = stopped.settled == 0 ? "; none scores " : "; no other scores ";
  if (stopped.upper_bound) text += others + "above " + std::to_string(*stopped.upper_bound);
  if (stopped.lower_bound) text += others + "below " + std::to_string(*stopped.lower_bound);
  return text;
}

/// After a stop, the rest of the rolls keep the grids that they have.
void use_familiar_grids(Extremes& found, const Setup& setup, const StopCheck& should_stop) {
  Workers<Advisor> advisors(std::cref(setup));
  tbb::parallel_for_each(found.rolls, [&](SolvedRoll& solved) {
    if (!solved.answer.score || is_due(should_stop)) return;
    const Advice advice = advisors.local().advise({.hand = solved.roll,
                                                   .check_all_listed = false,
                                                   .familiar = true,
                                                   .should_stop = should_stop});
    if (advice.answer.score == solved.answer.score) solved.answer.plays = advice.answer.plays;
  });
}

}  // namespace

Status run_extremes(Session& session) {
  const Request& request = session.request;
  RollList list(session.setup, request.best ? "best" : "worst", session.program.json(), false);
  session.load([&] {
    ListEnd end{.stopped = true, .settled = 0};
    if (request.best) end.upper_bound = game_ceiling(session.setup.game);
    print(list.start(nullptr) + list.end(end));
  });
  log_info("word list: " + session.loaded->dictionary.name);

  Question question =
      session.question(request.best ? ProgressTerms{"positions", "the last score of the list"}
                                    : ProgressTerms{"branches", "the worst score"});
  question.check_all_listed = false;
  const Job job = job_for(question, *session.loaded);
  Extremes found =
      request.best ? find_best_rolls(job, *request.best) : find_worst_rolls(job, *request.worst);
  if (request.familiar) use_familiar_grids(found, *session.loaded, question.should_stop);
  const bool stopped = found.stopped || (request.familiar && session.stopper.due());
  session.progress.wipe();
  if (request.best && found.proved && !found.rolls.empty()) {
    session.log_rivals(found.rolls.back().answer.score.value_or(0));
  }

  print(list.start(&*session.loaded));
  for (const auto& [roll, answer] : found.rolls) print(list.row(roll, answer));
  print(list.end({.stopped = stopped,
                  .proved = found.proved,
                  .settled = found.settled,
                  .upper_bound = found.upper_bound,
                  .lower_bound = found.lower_bound}));
  if (!stopped) return Status::kDone;
  flush_output();
  log_warning(found.proved
                  ? "stopped early; the list is proved, but a whole run may show other grids"
                  : what_is_proved(found));
  return Status::kStopped;
}

}  // namespace cubes
