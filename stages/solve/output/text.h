// A result for people.
#pragma once

#include <string>

#include "solve/core/progress.h"
#include "solve/output/result.h"

namespace cubes {

/// The same on every run: the text of best.txt. A game without values shows no score.
std::string result_text(const Result& result);

/// One line of a batch: roll, score and grid.
std::string batch_line(const Roll& roll, const Answer& answer, const Alphabet& alphabet);

/// `unit` is what is being counted: "rolls" or "families".
std::string progress_text(const Progress& progress, const std::string& unit, bool scored);

}  // namespace cubes
