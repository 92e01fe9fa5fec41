// `--jsonl`: one JSON object for each line, sent at once. A bad line costs only itself.
#include "solve/cli/batch.h"
#include "solve/core/parallel.h"

namespace cubes {
namespace {

constexpr const char* kNothingAsked = "empty_line";

/// A line is an object, or else a roll.
JsonObject object_of(const BatchLine& line) {
  if (is_empty_or_comment(line.text)) {
    throw InputError(kNothingAsked, line.place, "the line is empty or a comment",
                     "write a roll on it");
  }
  const std::string text = line.text.substr(line.text.find_first_not_of(" \t"));
  if (text.starts_with('{')) return read_json(text, line.place, kQuestionJson);
  if (const auto roll = tiles_before_score(text))
    return {{{"roll", roll}}, line.place, kQuestionJson};
  throw InputError("unclear_row", line.place,
                   "it is not clear what in " + quote(text) + " is a roll",
                   "write only the roll on the line, or give a table as a named file");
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
  const Status status = batch->run(reply, [](std::string_view answer) {
    print(answer);
    flush_output();
  });
  return status == Status::kDone && any_bad ? Status::kBadInput : status;
}

}  // namespace cubes
