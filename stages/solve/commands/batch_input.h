// The two ways to read the input of `--rolls`.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/text/spelling.h"
#include "solve/jobs/batch.h"

namespace cubes {

struct BatchInput {
  std::string path;
  const Spelling& spelling;
  std::optional<std::string> encoding;
};

/// A list or a table of rolls, which may have a header, comments and other columns.
std::unique_ptr<BatchReader> open_roll_list(const BatchInput& input);

/// For `--jsonl`. Whoever writes to standard input or a pipe may wait for each answer, so there
/// every line stands alone, and gives a question or an error. A file is a list of rolls, unless it
/// has a JSON object for a line; it is then read line by line too, less empty lines and comments.
std::unique_ptr<BatchReader> open_questions(const BatchInput& input);

}  // namespace cubes
