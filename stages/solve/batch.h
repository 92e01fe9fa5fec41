// Answers a stream of questions on all threads, and hands the answers on in the questions' order.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "common/game/error.h"
#include "common/setup/setup.h"
#include "solve/question.h"

namespace cubes {

/// What one line of the input asks.
struct BatchLine {
  std::size_t number = 0;
  Hand hand{};
  TypedGrid keep{};
  std::optional<Grid> own_grid{};  ///< To be judged.
};

class BatchReader {
 public:
  virtual ~BatchReader() = default;

  /// None at the end. Throws InputError for a bad line, and may then be called again.
  virtual std::optional<BatchLine> next() = 0;
  /// Whether `next` would return within about that time.
  virtual bool ready(int milliseconds) = 0;
  /// Of the line that `next` gave last, or threw for.
  virtual Place place() const = 0;
};

/// Its functions are called one at a time and in the input's order, each as soon as its line and
/// all those before it are answered.
struct BatchWriter {
  std::function<void(const BatchLine&, const Advice&)> answer;
  /// If this is set, the batch goes on after a bad line. Otherwise the line's error is thrown,
  /// once all the answers before it are written.
  std::function<void(std::size_t line, const InputError&)> bad_line{};
  /// Called before the batch waits for input.
  std::function<void()> flush = [] {};
};

/// Asks `asked` of each line, with that line's hand and kept tiles. Its `report` gets the number of
/// lines answered. False if it was stopped; the answers up to some line are then written.
bool solve_batch(const Setup& setup, const Question& asked, BatchReader& reader,
                 const BatchWriter& writer);

}  // namespace cubes
