// `--best` and `--worst`: the rolls with the highest optimum, or the lowest.
#include "solve/whole_game/whole_game.h"

#include <tbb/parallel_for_each.h>

#include "common/text/wording.h"
#include "solve/advisor.h"
#include "solve/cli/json.h"
#include "solve/cli/session.h"
#include "solve/core/parallel.h"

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

/// Solves a roll again where its grid is to be the most familiar one, or has an offensive word.
/// False if it is stopped; the rest of the rolls then keep the grids that they have.
bool choose_grids(Extremes& found, const Question& asked, const Setup& setup) {
  Workers<Advisor> advisors(std::cref(setup));
  std::atomic<bool> whole = true;
  tbb::parallel_for_each(found.rolls, [&](SolvedRoll& solved) {
    Answer& answer = solved.answer;
    if (!answer.score || !(asked.familiar || setup.is_offensive(answer.plays.front().grid))) return;
    if (is_due(asked.should_stop)) whole = false;
    if (!whole) return;
    const Answer again = advisors.local()
                             .advise({.hand = solved.roll,
                                      .check_all_listed = false,
                                      .familiar = asked.familiar,
                                      .should_stop = asked.should_stop})
                             .answer;
    if (again.stopped) whole = false;
    expect_agreement(again.stopped || again.score == answer.score, "a roll has two optima");
    if (again.score == answer.score) answer.plays = again.plays;
  });
  return whole;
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
      session.question(request.best ? ProgressLabels{"positions", "the last score of the list"}
                                    : ProgressLabels{"branches", "the worst score"});
  question.check_all_listed = false;
  const Job job = job_for(question, *session.loaded);
  Extremes found =
      request.best ? find_best_rolls(job, *request.best) : find_worst_rolls(job, *request.worst);
  const bool stopped = !choose_grids(found, question, *session.loaded) || found.stopped;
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
