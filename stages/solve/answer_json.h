// An answer as JSON, which docs/commands.md describes.
#pragma once

#include <chrono>

#include "common/files/files.h"
#include "common/setup/own_rules.h"
#include "solve/read_question.h"
#include "solve/solve.h"

namespace cubes {

/// Text on its way to a file or to standard output, in bounded memory and bounded time.
class Output {
 public:
  Output(Sink sink, StopCheck should_stop)
      : sink_(std::move(sink)), should_stop_(std::move(should_stop)) {}

  void add(std::string_view text) {
    pending_ += text;
    if (pending_.size() < kPieceBytes) return;
    flush();
    late_ = is_due(should_stop_) && Clock::now() - start_ > kLeastTime;
  }
  void flush() {
    sink_(pending_);
    pending_.clear();
  }

  /// Asked before each item of a list: a million grids take seconds to write, which a run that
  /// must stop does not have. Every output gets a moment, and a short one is never cut.
  bool cuts_here() { return cut_ = late_; }
  bool was_cut() const { return cut_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t kPieceBytes = std::size_t{1} << 16;
  static constexpr std::chrono::milliseconds kLeastTime{250};

  Sink sink_;
  StopCheck should_stop_;
  std::string pending_;
  Clock::time_point start_ = Clock::now();
  bool late_ = false;
  bool cut_ = false;
};

/// The members "roll" and, if there is one, "keep".
Json roll_json(const Question& question, const Alphabet& alphabet);

/// An object that is written as it comes, since a list in it may be longer than memory.
class JsonWriter {
 public:
  /// With `indented`, each member and each grid has a line of its own.
  JsonWriter(Output& output, bool indented) : output_(output), space_(indented ? "\n  " : "") {}

  void add(const Json& members) {
    for (const auto& member : members.items()) add_text(member.key(), one_line(member.value()));
  }

  /// A member whose value is JSON already, or the start of it.
  void add_text(const std::string& key, const std::string& value) {
    output_.add(std::exchange(before_, ",") + space_ + '"' + key + "\": " + value);
  }

  /// All that is said of the answer to a question about a hand, the maximum or the top rolls.
  void add_answer(const Question& question, const Answer& answer, const Setup& setup);

  void close() { output_.add(space_.empty() ? "}\n" : "\n}\n"); }

 private:
  void add_grids(const Question& question, const Answer& answer, const Setup& setup);
  void add_alternatives(const Question& question, const Answer& answer, const Setup& setup);

  Output& output_;
  std::string space_;
  std::string before_ = "{";
};

/// Answers questions in JSON, each under its own rules. Use one for each thread.
class JsonSolver {
 public:
  /// `usual` is what a question asks where it does not say.
  JsonSolver(SetupCache& setups, Query usual) : setups_(setups), usual_(std::move(usual)) {}

  /// Throws InputError.
  Question read(const JsonObject& object);

  /// The answer to the question that was read last, on one line, which starts with `first`.
  std::string answer(const Question& question, const Json& first);

 private:
  SetupCache& setups_;
  Query usual_;
  std::shared_ptr<const Setup> setup_;
  std::optional<QuestionSolver> solver_;
};

}  // namespace cubes
