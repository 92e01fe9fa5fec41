// Findings for programs. Grids are written one by one, a line each.
#pragma once

#include <cstddef>
#include <string>

#include "common/game/error.h"
#include "solve/output/findings.h"
#include "solve/output/output.h"

namespace cubes {

inline constexpr int kResultsFormat = 1;

/// Without timings or work counts, so that it is the same on every run: the text of best.json.
void write_stored_json(const Findings& findings, Output& output);
/// With them.
void write_full_json(const Findings& findings, Output& output);

/// All that can be said of a run that was stopped before its game was loaded.
std::string json_without_game(bool lists_rolls);

/// For `--jsonl`: the answer to an input line, or its error, on one line.
void write_json_line(std::size_t line, const Findings& findings, Output& output);
std::string error_json_line(std::size_t line, const InputError& error);

}  // namespace cubes
