// A result for programs. Grids are written one by one, a line each.
#pragma once

#include <cstddef>
#include <string>

#include "solve/output/output.h"
#include "solve/output/result.h"

namespace cubes {

inline constexpr int kResultsFormat = 1;

/// Without timings or work counts, so that it is the same on every run: the text of best.json.
void write_stored_json(const Result& result, Output& output);
/// With them.
void write_full_json(const Result& result, Output& output);

/// For `--jsonl`: the answer to an input line, with at most `max_grids` of its grids, on one line.
void write_json_line(std::size_t line, const Roll& roll, const Answer& answer, int max_grids,
                     const Game& game, Output& output);
std::string error_json_line(std::size_t line, const std::string& message);

}  // namespace cubes
