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
  bool finds_question_object() {
    while (true) {
      try {
        const std::optional<std::string_view> line = lines_.next();
        if (!line || is_question_object(*line)) return line.has_value();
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

}  // namespace

std::unique_ptr<BatchReader> open_roll_list(const BatchInput& input) {
  return std::make_unique<RollListReader>(input);
}

std::unique_ptr<BatchReader> open_questions(const BatchInput& input) {
  std::error_code ignored;
  const bool stream = input.path == "-" || !std::filesystem::is_regular_file(input.path, ignored);
  if (stream || LineByLineReader(input, false).finds_question_object()) {
    return std::make_unique<LineByLineReader>(input, stream);
  }
  return open_roll_list(input);
}

}  // namespace cubes
