// Checking a results file: the lines that cubes-solve prints for rolls, or any of its JSON.
#pragma once

#include <string>
#include <string_view>
#include "check/claims.h"
#include "common/setup/setup.h"
#include "common/text/lines.h"

namespace cubes {

/// Lines are checked as they come. Throws InputError where the file holds no results.
Tally check_results(Lines& lines, const Setup& setup, const Listener& listener);

// Checking results in JSON: their grids, and that their figures agree with each other.

/// Checks what `cubes-solve --json` printed, or a best.json, under the terms of stored_terms.h.
void check_json(std::string text, const Place& start, const Setup& given, Tally& tally);

/// Whether this is a line of `cubes-solve --jsonl`.
bool is_json_line(std::string_view line);
void check_json_line(std::string_view line, const Place& place, const ClaimChecker& checker,
                     Tally& tally);

}  // namespace cubes
