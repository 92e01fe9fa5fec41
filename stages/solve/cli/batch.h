// `--rolls`: answers the lines of a file or a pipe on all threads, and prints them in their order.
#pragma once

#include "common/input/roll_reader.h"
#include "solve/cli/session.h"

namespace cubes {

/// A line of the input, and then the reply to it.
struct BatchLine {
  Place place;
  std::string text{};
  std::optional<InputError> error{};  ///< It could not be read, or not be answered.
  bool is_late = false;               ///< The run was stopped before its reply was ready.
};

/// `error`, the message; and for bad input `error_details`, the same as data.
inline Json error_json(const std::exception& error) {
  Json json{{"error", error.what()}};
  if (const auto* const bad_input = dynamic_cast<const Error*>(&error)) {
    json["error_details"] = message_json(bad_input->message());
  }
  return json;
}

class Batch {
 public:
  /// Without `--jsonl` the input is a list or a table of rolls, which may have a header, comments
  /// and other columns. With it, whoever writes to standard input or a pipe may wait for each
  /// answer, so there every line stands alone. A named file is then such a list, unless it has a
  /// JSON object for a line; it is then read line by line too, less empty lines and comments.
  explicit Batch(Session& session);

  /// Runs `reply` on each line, on any thread, and then `write` on one line at a time, as soon as
  /// all those before it are written. An InputError of `reply` becomes the line's; without
  /// `--jsonl` it ends the run, and is thrown. Nothing follows a line that a stop cut short:
  /// skipping only the slow rolls would bias a sample.
  Status run(const std::function<void(BatchLine&)>& reply, const Sink& write);

 private:
  bool ready(int milliseconds);
  /// None at the end.
  std::optional<BatchLine> next();

  Session& session_;
  InputFile file_;
  bool is_stream_;
  // One of these reads the file.
  std::optional<Lines> lines_;
  std::optional<RollReader> rolls_;
  bool has_noted_a_roll_ = session_.arguments.jsonl;  // whose answers have their own notes
};

}  // namespace cubes
