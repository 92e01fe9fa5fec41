// `--rolls`: the optimum of each roll of a file or a pipe, printed as it comes.
#include <unistd.h>

#include <exception>

#include "check/note.h"
#include "common/text/wording.h"
#include "solve/commands/commands.h"
#include "solve/jobs/batch.h"
#include "solve/output/json.h"
#include "solve/output/roll_list.h"

namespace cubes {
namespace {

/// Solves the file's rolls, and keeps the progress line out of the answers' way.
Status solve_file(Session& session, RollFile& rolls, int max_grids, const BatchWriter& writer) {
  const bool on_screen = isatty(STDOUT_FILENO) != 0;
  const auto make_room = [&] {
    if (on_screen) session.progress.wipe();
  };
  BatchWriter wrapped{.answer =
                          [&](std::size_t line, const Roll& roll, const Answer& answer) {
                            make_room();
                            writer.answer(line, roll, answer);
                          },
                      .bad_line = writer.bad_line,
                      .flush = flush_output};
  log_info("word list: " + session.loaded->dictionary.name);
  const bool complete = solve_batch(session.start_job(max_grids, "rolls"), rolls, wrapped);
  session.progress.wipe();
  if (complete) return Status::kDone;
  log_warning("stopped early; the rolls after the last one printed are not solved");
  return Status::kStopped;
}

/// One line of TSV for each roll, or one JSON object for all. A bad line ends the run.
Status run_list(Session& session, RollFile& rolls) {
  const Request& request = session.request;
  RollList list(session.setup, "rolls", session.program.json(), request.count);
  session.load([&] { print(list.start(nullptr) + list.end({.stopped = true})); });
  print(list.start(&*session.loaded));

  bool noted = false;
  const auto answer = [&](std::size_t line, const Roll& roll, const Answer& found) {
    if (const auto note = noted ? std::nullopt : note_on(roll, session.setup.game)) {
      session.progress.wipe();
      log_warning(
          note_at({source_name(*request.rolls), line}, *note + "; later rolls get no note"));
      noted = true;
    }
    print(list.row(roll, found));
  };
  try {
    const Status status = solve_file(session, rolls, 1, {answer});
    print(list.end({.stopped = status == Status::kStopped}));
    return status;
  } catch (const std::exception& error) {
    session.progress.wipe();
    print(list.end({.stopped = true, .error = error.what()}));
    throw;
  }
}

/// One JSON object for each line, sent at once. A bad line costs only itself.
Status run_json_lines(Session& session, RollFile& rolls) {
  const auto shown = static_cast<int>(session.request.max_grids.value_or(1));
  session.load([] {});

  bool any_bad = false;
  bool any_cut = false;
  const auto answer = [&](std::size_t line, const Roll& roll, const Answer& found) {
    Output output(print, [&] { return session.stopper.due(); });
    write_json_line(line, roll, found, shown, session.setup.game, output);
    output.flush();
    any_cut = any_cut || output.was_cut();
    flush_output();
  };
  const auto bad_line = [&](std::size_t line, const InputError& error) {
    any_bad = true;
    session.progress.wipe();
    print(error_json_line(line, error.what()));
    flush_output();
  };
  const Status status = solve_file(session, rolls, grids_to_seek(shown), {answer, bad_line});
  if (status == Status::kStopped || any_cut) return Status::kStopped;
  return any_bad ? Status::kBadInput : Status::kDone;
}

}  // namespace

Status run_many_rolls(Session& session) {
  RollFile rolls(*session.request.rolls, session.setup.spelling, log_warning);
  return session.request.jsonl ? run_json_lines(session, rolls) : run_list(session, rolls);
}

}  // namespace cubes
