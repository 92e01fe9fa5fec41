// `--roll`: the best grid of one hand, round the user's own tiles or beside the user's own grid.
#include "check/note.h"
#include "common/input/typed.h"
#include "solve/advice/advisor.h"
#include "solve/commands/commands.h"
#include "solve/commands/one_answer.h"
#include "solve/output/comparison.h"

namespace cubes {
namespace {

Question question_of(Session& session) {
  const Request& request = session.request;
  const Spelling& spelling = session.setup.spelling;
  Question question = session.question({"positions", "the best score"});
  question.hand = parse_hand(*request.roll, spelling, {"--roll"});
  if (request.keep) {
    question.keep = parse_typed_grid(*request.keep, spelling, {"--keep"}, question.hand);
  }
  question.familiar = true;
  question.alternatives = true;
  question.until_stopped = request.time_limit.has_value();
  refuse_unanswerable(question, session.setup.game, {"--roll"});
  return question;
}

}  // namespace

Status run_one_roll(Session& session) {
  Findings findings{
      .setup = session.setup, .scope = Scope::kRoll, .question = question_of(session)};
  const Hand& hand = findings.question.hand;
  if (const auto& grid = session.request.grid) {
    findings.own_grid = parse_grid(*grid, session.setup.spelling, {"--grid"}, hand);
  }
  // Text has the note in its body, where it is read. JSON has it too, but few will look there.
  if (const auto note = note_on(hand, session.setup.game); note && session.program.json()) {
    log_warning(*note);
  }

  const Status status = search_and_show(session, findings, [&] {
    findings.advice = Advisor(*session.loaded).advise(findings.question);
    findings.comparison = compare_with_sample(findings);
  });
  const bool illegal = findings.own_grid && !findings.verdict_on(*findings.own_grid).legal();
  return status == Status::kDone && illegal ? Status::kFault : status;
}

}  // namespace cubes
