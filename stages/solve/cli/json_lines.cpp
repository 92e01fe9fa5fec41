// `--jsonl`: one JSON object for each line, sent at once. A bad line costs only itself.
#include "solve/cli/batch.h"
#include "solve/core/parallel.h"

namespace cubes {
namespace {

constexpr const char* kNothingAsked = "empty_line";

/// Up to a tab or a score, and without the quotes of a CSV writer.
std::string_view roll_text_of(std::string_view line) {
  const std::string_view first_cell = line.substr(0, line.find('\t'));
  if (!is_single(make_cell(first_cell))) line = first_cell;  // or else each tile has a cell
  const std::size_t score = std::min(line.find_first_of("0123456789"), line.size());
  const std::size_t end = line.substr(0, score).find_last_not_of(" \t,;-") + 1;
  if (end > 0 && end < score) line = line.substr(0, end);
  const bool quoted = line.size() > 1 && line.front() == '"' && line.back() == '"';
  return quoted ? line.substr(1, line.size() - 2) : line;
}

/// Commas part only single tiles, and a group with a capital is a name: "quizat,Ann" is no roll.
void refuse_joining_words(std::string_view roll, const Place& place) {
  const Cells cells = split_line(roll, PartAt::kSigns);
  const Cells groups = split_fields(roll);
  if ((cells.size() < 2 || all_in(groups, is_single)) &&
      (groups.size() < 2 || !any_in(groups, is_capitalised))) {
    return;
  }
  throw InputError("unclear_row", place, "it is not clear what in " + quote(roll) + " is a roll",
                   "write only the roll on the line, or give a table as a named file",
                   {.subject = std::string(roll)});
}

/// A line is an object, or else a roll.
JsonObject object_of(const BatchLine& line) {
  if (asks_nothing(line.text)) {
    throw InputError(kNothingAsked, line.place, "the line is empty or a comment",
                     "write a roll on it");
  }
  const std::string text = line.text.substr(line.text.find_first_not_of(" \t"));
  if (text.starts_with('{')) return read_json(text, line.place, kQuestionJson);
  const std::string_view roll = roll_text_of(text);
  refuse_joining_words(roll, line.place);
  return {{{"roll", roll}}, line.place, kQuestionJson};
}

}  // namespace

Status run_json_lines(Session& session) {
  std::optional<Batch> batch;
  session.load([] {}, [&] { batch.emplace(session); });
  SetupCache setups(session.setup);
  Workers<JsonSolver> solvers(std::ref(setups), session.query);
  std::atomic<bool> any_bad = false;
  const auto reply = [&](BatchLine& line) {
    Json first{{"line", line.place.line}};
    try {
      if (line.error) throw InputError(*line.error);
      const JsonObject object = object_of(line);
      if (object.json.contains("id")) first["id"] = object.json["id"];
      JsonSolver& solver = solvers.local();
      const Question question = solver.read(object);
      first.update(own_rules_of(object.json));
      line.text = solver.answer(question, first);
    } catch (const InputError& error) {
      if (error.message().code != kNothingAsked) any_bad = true;
      first.update(error_json(error));
      line.text = one_line(first) + "\n";
    }
  };
  const Status status = batch->run(reply, [](const BatchLine& line) {
    print(line.text);
    flush_output();
  });
  return status == Status::kDone && any_bad ? Status::kBadInput : status;
}

}  // namespace cubes
