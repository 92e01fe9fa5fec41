// A line of `--jsonl`'s input that stands alone. It is a JSON object with a "roll", and perhaps a
// "keep" or a "grid"; or else a roll, up to a tab or a score.
#pragma once

#include <string_view>

#include "common/text/spelling.h"
#include "solve/jobs/batch.h"

namespace cubes {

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

}  // namespace cubes
