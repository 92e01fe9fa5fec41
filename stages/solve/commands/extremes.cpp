// `--best` and `--worst`: the rolls with the highest optimum, or the lowest.
#include "solve/jobs/extremes.h"

#include "common/text/wording.h"
#include "solve/commands/commands.h"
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

  const Job job = session.start_job(1, "steps");
  const Extremes found =
      request.best ? find_best_rolls(job, *request.best) : find_worst_rolls(job, *request.worst);
  session.progress.wipe();
  if (request.best && found.proved && !found.rolls.empty()) {
    session.log_rivals(found.rolls.back().answer.score.value_or(0));
  }

  print(list.start(&*session.loaded));
  for (const auto& [roll, answer] : found.rolls) print(list.row(roll, answer));
  print(list.end({.stopped = !found.proved,
                  .settled = found.settled,
                  .upper_bound = found.upper_bound,
                  .lower_bound = found.lower_bound}));
  if (found.proved) return Status::kDone;
  flush_output();
  log_warning(what_is_proved(found));
  return Status::kStopped;
}

}  // namespace cubes
