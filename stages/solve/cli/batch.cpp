#include "solve/cli/batch.h"

#include <unistd.h>

#include "rolls/odds.h"
#include "solve/core/parallel.h"

namespace cubes {
namespace {

/// Whether the line is an object with a roll or a grid, and no indented part of a larger one.
bool is_question(std::string_view line) {
  const auto is_shallow = [](int depth, auto /*event*/, const auto& /*value*/) {
    return depth <= 1;
  };
  const Json object = line.starts_with('{') ? try_json(line, is_shallow) : Json();
  return object.contains("roll") || object.contains("grid");
}

/// A list gives only rolls, so for such records it would answer another question than was asked.
void refuse_questions(const RowReader& rows, const Place& place) {
  if (!rows.is_json()) return;
  Json keys;
  for (const std::string& key : rows.header.cells) keys[key] = true;
  if (!keys.contains("keep") && own_rules_of(keys).empty()) return;
  throw InputError("bad_question", place, "a list of rolls cannot keep tiles or choose rules",
                   "write one JSON object a line, and add --jsonl");
}

Lines lines_of(InputFile& file, const Setup& setup) {
  return {[&](char* to, std::size_t size) { return file.read(to, size); }, file.name(),
          setup.settings.encoding};
}

/// Whether any line of the named file is a question.
bool has_questions(const Session& session) {
  InputFile file(*session.arguments.rolls);
  for (Lines lines = lines_of(file, session.setup);;) {
    try {
      const auto line = lines.next();
      if (!line || is_question(*line)) return line.has_value();
    } catch (const InputError&) {
      continue;  // a line that is no text is for the true reading to report
    }
  }
}

}  // namespace

Batch::Batch(Session& session) : session_(session), file_(*session.arguments.rolls) {
  const std::string& path = *session.arguments.rolls;
  is_stream_ = path == "-" || !is_file(path);
  if (session.arguments.jsonl && (is_stream_ || has_questions(session))) {
    lines_ = lines_of(file_, session.setup);
  } else {
    constexpr int kLinesAhead = 20;  // room for titles above a header
    rolls_.emplace(lines_of(file_, session.setup), session.setup.spelling, log_note,
                   is_stream_ ? 1 : kLinesAhead);
  }
}

bool Batch::ready(int milliseconds) {
  const auto can_read = [&] { return file_.ready(milliseconds); };
  return lines_ ? lines_->ready(can_read) : rolls_->rows.ready(can_read);
}

std::optional<BatchLine> Batch::next() try {
  if (lines_) {
    auto line = lines_->next();
    while (line && !is_stream_ && is_empty_or_comment(*line)) line = lines_->next();
    if (!line) return std::nullopt;
    return BatchLine{lines_->place, *line};
  }
  const std::optional<Hand> hand = rolls_->next();
  if (!hand) return std::nullopt;
  const Game& game = session_.setup.game;
  const Place place{file_.name(), rolls_->row.line};
  refuse_questions(rolls_->rows, place);
  if (const auto note = has_noted_a_roll_ ? std::nullopt : note_on(*hand, game)) {
    log_note({"not_a_throw", place, *note, "later rolls get no note"});
    has_noted_a_roll_ = true;
  }
  return BatchLine{place, game.alphabet.spell(*hand)};
} catch (const InputError& error) {
  return BatchLine{{file_.name(), error.message().line}, "", error};
}

Status Batch::run(const std::function<void(BatchLine&)>& reply, const Sink& write) {
  constexpr int kWaitMilliseconds = 50;
  // For each thread: about how many grids may wait for an earlier line's answer.
  constexpr int kWaitingGrids = 1 << 16;
  const Stopper& stopper = session_.stopper;
  const bool on_screen = isatty(STDOUT_FILENO) != 0;
  bool ended = false;
  std::atomic<bool> halted = false;  // so no further line is written
  // It is thrown after the pipeline has ended, which would otherwise leak the lines that it holds.
  std::optional<InputError> bad_line;
  std::uint64_t written = 0;

  // It gives none whenever more input would have to be waited for, so that all in hand is printed.
  const auto take = [&]() -> std::optional<BatchLine> {
    if (halted || stopper.due() || !ready(0)) return std::nullopt;
    std::optional<BatchLine> line = next();
    ended = !line;
    return line;
  };
  const auto answer = [&](BatchLine line) {
    try {
      if (!halted) reply(line);
    } catch (const InputError& error) {
      line.error = error;
    }
    line.is_late = stopper.due();
    return line;
  };
  const auto print_in_order = [&](const BatchLine& line) {
    if (halted) return;
    if (!line.is_late && !session_.arguments.jsonl) bad_line = line.error;
    halted = line.is_late || bad_line;
    if (halted) return;
    if (on_screen) session_.progress.wipe();
    write(line.text);
    ++written;
    session_.progress.update([&] { return progress_text(written, {}, "rolls"); });
  };

  log_info("word list: " + session_.setup.dictionary.name);
  while (!ended && !halted && !stopper.due()) {
    if (!ready(kWaitMilliseconds)) continue;
    in_order(take, answer, print_in_order,
             std::clamp(kWaitingGrids / session_.query.max_grids, 2, kItemsPerThread));
    flush_output();
  }
  session_.progress.wipe();
  if (bad_line) throw InputError(*bad_line);
  if (ended && !halted) return Status::kDone;
  log_warning("stopped early; the rolls after the last one printed are not solved");
  return Status::kStopped;
}

}  // namespace cubes
