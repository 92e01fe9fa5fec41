// The two ways to read the input of `--rolls`.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include "common/text/spelling.h"
#include "solve/batch.h"

namespace cubes {

// A line of `--jsonl`'s input that stands alone. It is a JSON object with a "roll", and perhaps a
// "keep" or a "grid"; or else a roll, up to a tab or a score.

/// Throws InputError at `place`, also for a line that asks nothing.
BatchLine parse_question_line(std::string_view line, const Spelling& spelling, const Place& place);

/// Whether it is empty or a comment.
bool asks_nothing(std::string_view line);
/// Whether it is such an object, and no indented part of a larger piece of JSON.
bool is_question_object(std::string_view line);
/// Whether it has a JSON member "keep" that is a string, at any depth.
bool has_keep_member(std::string_view line);

/// The code of the error for a line that asks nothing.
inline constexpr std::string_view kNothingAsked = "empty_line";

struct BatchInput {
  std::string path;
  const Spelling& spelling;
  Encoding encoding;
};

/// A list or a table of rolls, which may have a header, comments and other columns.
std::unique_ptr<BatchReader> open_roll_list(const BatchInput& input);

/// For `--jsonl`. Whoever writes to standard input or a pipe may wait for each answer, so there
/// every line stands alone, and gives a question or an error. A file is a list of rolls, unless it
/// has a JSON object for a line; it is then read line by line too, less empty lines and comments.
std::unique_ptr<BatchReader> open_questions(const BatchInput& input);

}  // namespace cubes
