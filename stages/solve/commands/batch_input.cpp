#include "solve/commands/batch_input.h"

#include <filesystem>
#include <string_view>

#include "common/cli/program.h"
#include "common/files/files.h"
#include "common/files/roll_file.h"
#include "common/text/lines.h"
#include "solve/commands/question_line.h"

namespace cubes {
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
