// `--rolls`: the answer for each roll of a file or a pipe, printed as it comes.
#include <unistd.h>

#include <exception>
#include <memory>

#include "check/note.h"
#include "solve/cli/batch_input.h"
#include "solve/cli/json.h"
#include "solve/cli/session.h"

namespace cubes {
namespace {

/// Answers the lines, and keeps the progress line out of the answers' way.
Status answer_lines(Session& session, const Question& asked, BatchReader& reader,
                    const BatchWriter& writer) {
  const bool on_screen = isatty(STDOUT_FILENO) != 0;
  const auto answer = [&](const BatchLine& line, const Advice& advice) {
    if (on_screen) session.progress.wipe();
    writer.answer(line, advice);
  };
  log_info("word list: " + session.loaded->dictionary.name);
  const bool complete =
      solve_batch(*session.loaded, asked, reader, {answer, writer.bad_line, flush_output});
  session.progress.wipe();
  if (complete) return Status::kDone;
  log_warning("stopped early; the rolls after the last one printed are not solved");
  return Status::kStopped;
}

/// One line of TSV for each roll, or one JSON object for all. A bad line ends the run.
Status run_list(Session& session, const BatchInput& input) {
  RollList list(session.setup, "rolls", session.program.json(), session.request.count);
  const auto give_up = [&] { print(list.start(nullptr) + list.end({.stopped = true})); };
  std::unique_ptr<BatchReader> reader;
  session.guard([&] { reader = open_roll_list(input); }, give_up);
  session.load(give_up);
  print(list.start(&*session.loaded));

  bool noted = false;
  const auto answer = [&](const BatchLine& line, const Advice& advice) {
    if (const auto note = noted ? std::nullopt : note_on(line.hand, session.setup.game)) {
      session.progress.wipe();
      log_note({"not_a_throw",
                {source_name(input.path), line.number},
                *note,
                "later rolls get no note"});
      noted = true;
    }
    print(list.row(line.hand, advice.answer));
  };
  Question asked = session.question({"rolls"});
  asked.check_all_listed = false;
  try {
    const Status status = answer_lines(session, asked, *reader, {answer});
    print(list.end({.stopped = status == Status::kStopped}));
    return status;
  } catch (const std::exception& error) {
    session.progress.wipe();
    print(list.end({.stopped = true, .error = &error}));
    throw;
  }
}

/// One JSON object for each line, sent at once. A bad line costs only itself.
Status run_json_lines(Session& session, const BatchInput& input) {
  std::unique_ptr<BatchReader> reader;
  session.guard([&] { reader = open_questions(input); }, [] {});
  session.load([] {});

  bool any_bad = false;
  bool any_cut = false;
  const auto answer = [&](const BatchLine& line, const Advice& advice) {
    const Findings findings{
        .setup = session.setup,
        .loaded = &*session.loaded,
        .scope = Scope::kRoll,
        .question = {.hand = line.hand, .keep = line.keep, .count = session.request.count},
        .advice = advice,
        .own_grid = line.own_grid};
    Output output(print, [&] { return session.stopper.due(); });
    write_json_line(line.number, findings, output);
    output.flush();
    any_cut = any_cut || output.was_cut();
    flush_output();
  };
  const auto bad_line = [&](std::size_t line, const InputError& error) {
    any_bad = any_bad || error.diagnostic().code != kNothingAsked;
    session.progress.wipe();
    print(error_json_line(line, error));
    flush_output();
  };
  const Status status =
      answer_lines(session, session.question({"rolls"}), *reader, {answer, bad_line});
  if (status == Status::kStopped || any_cut) return Status::kStopped;
  return any_bad ? Status::kBadInput : Status::kDone;
}

}  // namespace

Status run_many_rolls(Session& session) {
  const Request& request = session.request;
  const BatchInput input{*request.rolls, session.setup.spelling, request.setup.encoding()};
  return request.jsonl ? run_json_lines(session, input) : run_list(session, input);
}

}  // namespace cubes
