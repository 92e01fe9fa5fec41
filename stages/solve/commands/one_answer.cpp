#include "solve/commands/one_answer.h"

#include <algorithm>
#include <exception>
#include <filesystem>
#include <string>
#include <vector>

#include "common/files/files.h"
#include "draw/svg.h"
#include "solve/output/json.h"
#include "solve/output/text.h"

namespace cubes {
namespace {

using Writer = void (*)(const Findings&, Output&);

struct OutputFile {
  std::string path;
  Writer write;
};

void write_svg(const Findings& findings, Output& output) {
  output.add(captioned_svg(findings.advice.shown_grid(), findings.setup.game,
                           findings.answer().score, findings.loaded->dictionary.name));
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
bool write_to(const Sink& sink, Writer write, const Findings& findings, const Session& session) {
  Output output(sink, [&] { return session.stopper.due(); });
  write(findings, output);
  output.flush();
  return !output.was_cut();
}

/// The same, for all the files or none. What a signal has left unfinished replaces no earlier file.
bool save(const std::vector<OutputFile>& files, const Findings& findings, const Session& session) {
  struct Interrupted : std::exception {};
  const bool any_earlier = std::any_of(files.begin(), files.end(), [](const OutputFile& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file.path, ignored);
  });
  const auto keep_earlier_if = [&](bool unfinished) {
    if (unfinished && any_earlier && Stopper::signalled()) throw Interrupted();
  };
  bool whole = true;
  std::vector<FileToWrite> to_write;
  for (const OutputFile& file : files) {
    const auto produce = [&](const Sink& sink) {
      whole = write_to(sink, file.write, findings, session) && whole;
      keep_earlier_if(!whole);
    };
    to_write.push_back({file.path, produce});
  }
  try {
    keep_earlier_if(findings.answer().stopped);
    write_files(to_write);
  } catch (const Interrupted&) {
    log_warning("the earlier files are left as they were, since the run was interrupted");
  }
  return whole;
}

bool print_findings(const Findings& findings, const Session& session) {
  return write_to(print, session.program.json() ? write_full_json : write_text, findings, session);
}

/// Files go first, since a reader that closes the pipe ends the process. A file that cannot be
/// written is reported last, so that it loses no answer. What is meant for standard output
/// follows the answer there.
Status show(const Findings& findings, const Session& session) {
  std::vector<OutputFile> for_disk;
  std::vector<OutputFile> for_output;
  for (const OutputFile& file : files_of(session.request)) {
    (is_standard_output(file.path) ? for_output : for_disk).push_back(file);
  }
  bool whole = true;
  std::exception_ptr failure;
  try {
    whole = save(for_disk, findings, session);
  } catch (const InputError&) {
    failure = std::current_exception();
  }
  whole = print_findings(findings, session) && whole;
  for (const OutputFile& file : for_output) {
    whole = write_to(print, file.write, findings, session) && whole;
  }
  if (failure) std::rethrow_exception(failure);
  return findings.answer().stopped || !whole ? Status::kStopped : Status::kDone;
}

}  // namespace

Status search_and_show(Session& session, Findings& findings, const std::function<void()>& search) {
  const Game& game = session.setup.game;
  session.load([&] {
    Answer& answer = findings.advice.answer;
    answer.stopped = true;
    answer.upper_bound = findings.scope == Scope::kRoll
                             ? 2 * value_of(findings.question.hand, game.values)
                             : game_ceiling(game);
    print_findings(findings, session);
  });
  findings.loaded = &*session.loaded;
  for (const OutputFile& file : files_of(session.request)) check_writable(file.path);

  const double start = session.stopper.seconds();
  search();
  findings.seconds = session.stopper.seconds() - start;
  session.progress.wipe();
  return show(findings, session);
}

}  // namespace cubes
