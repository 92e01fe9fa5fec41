// The jobs with one answer: the maximum, the top rolls and one roll.
#include "solve/cli/session.h"

#include <algorithm>
#include <exception>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>
#include "check/note.h"
#include "common/draw/draw.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "solve/advisor.h"
#include "solve/cli/json.h"
#include "solve/cli/text.h"
#include "solve/whole_game/whole_game.h"

namespace cubes {
namespace {

using Writer = void (*)(const Findings&, Output&);

struct OutputFile {
  std::string path;
  Writer write;
};

/// Draws the first grid that the text shows.
void write_svg(const Findings& findings, Output& output) {
  const Answer& answer = findings.answer();
  const Game& game = findings.setup.game;
  const std::string& list = findings.loaded->dictionary.name;
  if (!answer.rearranged.empty()) {
    const int score = findings.verdict_on(answer.rearranged).score;
    return output.add(captioned_svg(answer.rearranged, game, score, list));
  }
  if (!answer.partial.empty()) {
    const std::string unused = game.alphabet.spell(findings.verdict_on(answer.partial).unused);
    return output.add(
        grid_svg(answer.partial, game, "Left over: " + unused + " · word list: " + list));
  }
  const std::optional<Answer>& afresh = findings.advice.without_keep;
  const Advice& shown = !answer.score && afresh ? Advice{*afresh} : findings.advice;
  output.add(captioned_svg(shown.shown_grid(), game, shown.answer.score, list));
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
  const Answer& answer = findings.answer();
  const std::optional<std::string>& folder = session.request.out;
  if (folder && (answer.stopped || !answer.proved) &&
      holds_proved_answer(*folder + "/best.json", findings)) {
    log_warning("the earlier files are left as they were, since they hold the proved answer");
    return true;
  }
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
    keep_earlier_if(answer.stopped);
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

// The highest score that any roll of the game allows.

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

// `--top`: the highest score among the most valuable rolls.

Status run_top(Session& session) {
  Findings findings{.setup = session.setup,
                    .scope = Scope::kTop,
                    .question = session.question({"rolls", "the maximum"}),
                    .top = *session.request.top};
  return search_and_show(session, findings, [&] {
    const Setup& setup = *session.loaded;
    findings.top = std::min(findings.top, session.ranking->size());
    findings.advice = advise_on_game(findings.question, setup, [&](const Job& job) {
      return best_of_top(job, *session.ranking, findings.top);
    });
    if (findings.advice.answer.proved || !session.program.json()) return;
    session.progress.wipe();
    log_info(kMaximumNeedsNoTop);
  });
}

// `--roll`: the best grid of one hand, round the user's own tiles or beside the user's own grid.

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
