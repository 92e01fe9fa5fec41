#include "solve/cli/batch_input.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include "common/cli/program.h"
#include "common/files/files.h"
#include "common/input/roll_reader.h"
#include "common/input/typed.h"
#include "common/text/cells.h"
#include "common/text/lines.h"
#include "common/text/wording.h"

namespace cubes {
namespace {

// A file or a pipe of rolls, read as it comes.

class RollFile {
 public:
  RollFile(const std::string& path, const Spelling& spelling, Notify notify,
           const Encoding& encoding = {})
      : file_(path),
        reader_(Lines([this](char* to, std::size_t size) { return file_.read(to, size); },
                      file_.name(), encoding),
                spelling, std::move(notify)) {}

  /// The next roll, or none at the end. Empty lines and comments give no roll.
  std::optional<Hand> next() { return reader_.next(); }
  /// The line of that roll, or of the bad line that `next` threw for; it may then be called again.
  std::size_t line() const { return reader_.line(); }

  /// Whether `next` would return within about that time. If not, answer the rolls in hand and
  /// flush before calling it: whoever writes to the pipe may be waiting for those answers.
  bool ready(int milliseconds = 0) {
    return reader_.ready([&] { return file_.ready(milliseconds); });
  }

 private:
  InputFile file_;
  RollReader reader_;
};

std::string_view without_indent(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

/// Leaves out what is nested, which nothing here reads. Not an object if the line is no JSON.
nlohmann::json parse_flat(std::string_view line) {
  const auto is_shallow = [](int depth, auto /*event*/, const auto& /*value*/) {
    return depth <= 1;
  };
  return nlohmann::json::parse(line, is_shallow, false);
}

BatchLine parse_object(std::string_view line, const Spelling& spelling, const Place& place) {
  const auto bad = [&](const std::string& cause) {
    return InputError("bad_question", place, cause,
                      R"(write one object a line, such as {"roll": "act", "keep": "A"})");
  };
  const nlohmann::json object = parse_flat(line);
  if (!object.is_object()) throw bad("the line is not valid JSON");
  const auto member = [&](const std::string& name) -> std::optional<std::string> {
    if (!object.contains(name) || object[name].is_null()) return std::nullopt;
    if (!object[name].is_string()) throw bad("\"" + name + "\" is not a string");
    return object[name].get<std::string>();
  };
  const std::optional<std::string> roll = member("roll");
  const std::optional<std::string> keep = member("keep");
  const std::optional<std::string> grid = member("grid");
  if (keep && grid) throw bad(R"("keep" and "grid" are two questions)");

  std::optional<Hand> hand;
  if (roll) hand = parse_hand(*roll, spelling, place);
  BatchLine question{.number = place.line};
  if (keep) question.keep = parse_typed_grid(*keep, spelling, place, hand);
  if (grid) question.own_grid = parse_grid(*grid, spelling, place, hand);
  question.hand = hand.value_or(question.own_grid.value_or(Grid()).hand());
  if (question.hand.empty()) throw bad(R"(the object has no "roll")");
  return question;
}

/// Up to a tab or a score, and without the quotes of a CSV writer.
std::string_view roll_text_of(std::string_view line) {
  line = without_indent(line);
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

}  // namespace

BatchLine parse_question_line(std::string_view line, const Spelling& spelling, const Place& place) {
  if (asks_nothing(line)) {
    throw InputError(std::string(kNothingAsked), place, "the line is empty or a comment",
                     "write a roll on it");
  }
  if (without_indent(line).starts_with('{')) return parse_object(line, spelling, place);
  const std::string_view roll = roll_text_of(line);
  refuse_joining_words(roll, place);
  return {place.line, parse_hand(roll, spelling, place)};
}

bool asks_nothing(std::string_view line) {
  const std::string_view text = without_indent(line);
  return text.empty() || is_comment(text);
}

bool is_question_object(std::string_view line) {
  if (!line.starts_with('{')) return false;
  const nlohmann::json object = parse_flat(line);
  return object.contains("roll") || object.contains("grid");
}

bool has_keep_member(std::string_view line) {
  constexpr std::string_view kName = R"("keep":)";
  const std::size_t start = line.find(kName);
  return start != std::string_view::npos &&
         without_indent(line.substr(start + kName.size())).starts_with('"');
}

namespace {

class RollListReader : public BatchReader {
 public:
  explicit RollListReader(const BatchInput& input)
      : name_(source_name(input.path)),
        rolls_(input.path, input.spelling, log_note, input.encoding) {}

  std::optional<BatchLine> next() override {
    const std::optional<Hand> hand = rolls_.next();
    if (!hand) return std::nullopt;
    return BatchLine{rolls_.line(), *hand};
  }
  bool ready(int milliseconds) override { return rolls_.ready(milliseconds); }
  Place place() const override { return {name_, rolls_.line()}; }

 private:
  std::string name_;
  RollFile rolls_;
};

class LineByLineReader : public BatchReader {
 public:
  LineByLineReader(const BatchInput& input, bool answer_every_line)
      : spelling_(input.spelling),
        answer_every_line_(answer_every_line),
        file_(input.path),
        lines_([this](char* to, std::size_t size) { return file_.read(to, size); }, file_.name(),
               input.encoding) {}

  std::optional<BatchLine> next() override {
    while (const std::optional<std::string_view> line = lines_.next()) {
      if (answer_every_line_ || !asks_nothing(*line)) {
        return parse_question_line(*line, spelling_, place());
      }
    }
    return std::nullopt;
  }
  bool ready(int milliseconds) override {
    return lines_.ready([&] { return file_.ready(milliseconds); });
  }
  Place place() const override { return lines_.place(); }

  /// Reads on to the first such line. Lines that are no text are for the true reading to report.
  bool finds(bool (*is_wanted)(std::string_view line)) {
    while (true) {
      try {
        const std::optional<std::string_view> line = lines_.next();
        if (!line || is_wanted(*line)) return line.has_value();
      } catch (const InputError&) {
        continue;
      }
    }
  }

 private:
  const Spelling& spelling_;
  bool answer_every_line_;
  InputFile file_;
  Lines lines_;
};

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return path == "-" || !std::filesystem::is_regular_file(path, ignored);
}

/// A list gives only rolls, so it would answer another question than the one that was asked.
void refuse_kept_tiles(const BatchInput& input) {
  LineByLineReader file(input, false);
  if (!file.finds(has_keep_member)) return;
  throw InputError("bad_question", file.place(), R"("keep" cannot be read from a list of rolls)",
                   "write one JSON object a line, and add --jsonl");
}

}  // namespace

std::unique_ptr<BatchReader> open_roll_list(const BatchInput& input) {
  if (!is_stream(input.path)) refuse_kept_tiles(input);
  return std::make_unique<RollListReader>(input);
}

std::unique_ptr<BatchReader> open_questions(const BatchInput& input) {
  const bool stream = is_stream(input.path);
  if (stream || LineByLineReader(input, false).finds(is_question_object)) {
    return std::make_unique<LineByLineReader>(input, stream);
  }
  return open_roll_list(input);
}

}  // namespace cubes
