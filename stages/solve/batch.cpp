#include "solve/batch.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "solve/advisor.h"
#include "solve/core/parallel.h"

namespace cubes {
namespace {

class Batch {
 public:
  Batch(const Setup& setup, const Question& asked, BatchReader& reader, const BatchWriter& writer)
      : setup_(setup), asked_(asked), reader_(reader), writer_(writer) {}

  bool run() {
    constexpr int kWaitMilliseconds = 50;
    while (!ended_ && !is_due(asked_.should_stop)) {
      if (!reader_.ready(kWaitMilliseconds)) continue;
      answer_lines_in_hand();
      const std::optional<InputError> error = std::exchange(bad_line_, std::nullopt);
      if (whole_ && error && writer_.bad_line) writer_.bad_line(reader_.place().line, *error);
      writer_.flush();
      if (!whole_) return false;
      if (error && !writer_.bad_line) throw InputError(*error);
    }
    return ended_;
  }

 private:
  struct Answered {
    BatchLine line;
    Advice advice;
  };

  void answer_lines_in_hand() {
    // For each thread: about how many grids may wait for an earlier line's answer.
    constexpr int kWaitingGrids = 1 << 16;
    in_order([&] { return next(); },
             [&](const BatchLine& line) {
               return Answered{line, advisors_.local().advise(question_of(line))};
             },
             [&](const Answered& answered) { write(answered); },
             std::clamp(kWaitingGrids / asked_.max_grids, 2, kItemsPerThread));
  }

  /// None at a bad line, and whenever more input would have to be waited for.
  std::optional<BatchLine> next() {
    try {
      if (is_due(asked_.should_stop) || !reader_.ready(0)) return std::nullopt;
      std::optional<BatchLine> line = reader_.next();
      ended_ = !line;
      if (line) refuse_unanswerable(question_of(*line), setup_.game, reader_.place());
      return line;
    } catch (const InputError& error) {
      bad_line_ = error;
      return std::nullopt;
    }
  }

  Question question_of(const BatchLine& line) const {
    Question question = asked_;
    question.hand = line.hand;
    question.keep = line.keep;
    question.report = {};
    return question;
  }

  /// Nothing follows an answer that a stop cut short: skipping only slow rolls would bias a sample.
  void write(const Answered& answered) {
    whole_ = whole_ && !answered.advice.answer.stopped;
    if (!whole_) return;
    writer_.answer(answered.line, answered.advice);
    ++progress_.done;
    if (asked_.report) asked_.report(progress_);
  }

  const Setup& setup_;
  const Question& asked_;
  BatchReader& reader_;
  const BatchWriter& writer_;
  Workers<Advisor> advisors_{std::cref(setup_)};
  std::optional<InputError> bad_line_;
  Progress progress_;
  bool ended_ = false;
  bool whole_ = true;
};

}  // namespace

bool solve_batch(const Setup& setup, const Question& asked, BatchReader& reader,
                 const BatchWriter& writer) {
  return Batch(setup, asked, reader, writer).run();
}

}  // namespace cubes
