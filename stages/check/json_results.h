// Checking results in JSON: their grids, and that their figures agree with each other.
#pragma once

#include <string>
#include <string_view>

#include "check/tally.h"
#include "setup/setup.h"

namespace cubes {

/// Checks what `cubes-solve --json` printed, or a best.json, under the terms of stored_terms.h.
void check_json(std::string text, const Place& start, const Setup& given, Tally& tally);

/// Whether this is a line of `cubes-solve --jsonl`.
bool is_json_line(std::string_view line);
void check_json_line(std::string_view line, const Place& place, const ClaimChecker& checker,
                     Tally& tally);

}  // namespace cubes
