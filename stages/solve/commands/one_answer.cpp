#include "solve/commands/one_answer.h"

#include <exception>
#include <filesystem>
#include <vector>

#include "common/files/files.h"
#include "draw/svg.h"
#include "solve/output/json.h"
#include "solve/output/text.h"

namespace cubes {
namespace {

using Writer = void (*)(const Result&, Output&);

struct OutputFile {
  std::string path;
  Writer write;
};

void write_svg(const Result& result, Output& output) {
  const Answer& answer = result.found.answer;
  output.add(captioned_svg(answer.plays.empty() ? Grid() : answer.plays.front().grid,
                           result.setup.game, answer.score, result.loaded->dictionary.name));
}

std::vector<OutputFile> files_of(const Request& request) {
  std::vector<OutputFile> files;
  if (request.out) {
    const std::filesystem::path folder = *request.out;
    files.push_back({folder / "best.json", write_stored_json});
    files.push_back({folder / "best.txt", write_text});
  }
  if (request.svg) files.push_back({*request.svg, write_svg});
  return files;
}

/// False if a stop cut the list of grids short.
bool write_to(const Sink& sink, Writer write, const Result& result, const Session& session) {
  Output output(sink, [&] { return session.stopper.due(); });
  write(result, output);
  output.flush();
  return !output.was_cut();
}

/// The same. What a signal has left unfinished never replaces an earlier file.
bool save(const OutputFile& file, const Result& result, const Session& session) {
  struct Interrupted : std::exception {};
  std::error_code ignored;
  const bool existed = std::filesystem::is_regular_file(file.path, ignored);
  const auto keep_earlier_if = [&](bool unfinished) {
    if (unfinished && existed && Stopper::signalled()) throw Interrupted();
  };
  bool whole = false;
  try {
    keep_earlier_if(result.found.answer.stopped);
    write_file(file.path, [&](const Sink& sink) {
      whole = write_to(sink, file.write, result, session);
      keep_earlier_if(!whole);
    });
  } catch (const Interrupted&) {
    log_warning(file.path + " is left as it was, since the run was interrupted");
  }
  return whole;
}

bool print_result(const Result& result, const Session& session) {
  return write_to(print, session.program.json() ? write_full_json : write_text, result, session);
}

/// Files go first, since a reader that closes the pipe ends the process. A file that cannot be
/// written is reported last, so that it loses no answer. What is meant for standard output
/// follows the result there.
Status show(const Result& result, const Session& session) {
  bool whole = true;
  std::exception_ptr failure;
  const auto save_those = [&](bool for_standard_output) {
    for (const OutputFile& file : files_of(session.request)) {
      if (is_standard_output(file.path) != for_standard_output) continue;
      try {
        whole = save(file, result, session) && whole;
      } catch (const InputError&) {
        if (!failure) failure = std::current_exception();
      }
    }
  };
  save_those(false);
  whole = print_result(result, session) && whole;
  save_those(true);
  if (failure) std::rethrow_exception(failure);
  return result.found.answer.stopped || !whole ? Status::kStopped : Status::kDone;
}

}  // namespace

Status search_and_show(Session& session, Result& result, const std::string& unit,
                       const std::function<void(const Job&)>& search) {
  const Request& request = session.request;
  const Game& game = session.setup.game;
  Answer& answer = result.found.answer;
  result.counting = request.count;
  session.load([&] {
    answer.stopped = true;
    answer.upper_bound =
        result.scope == Scope::kRoll ? 2 * value_of(result.roll, game.values) : game_ceiling(game);
    print_result(result, session);
  });
  result.loaded = &*session.loaded;
  for (const OutputFile& file : files_of(request)) check_writable(file.path);

  const auto shown = static_cast<int>(request.max_grids.value_or(request.roll ? 1 : 100));
  const double start = session.stopper.seconds();
  search(session.start_job(grids_to_seek(shown), unit));
  result.seconds = session.stopper.seconds() - start;
  if (std::ssize(answer.plays) > shown) answer.plays.resize(shown);
  session.progress.wipe();
  return show(result, session);
}

}  // namespace cubes
