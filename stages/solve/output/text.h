// A result for people.
#pragma once

#include "solve/output/output.h"
#include "solve/output/result.h"

namespace cubes {

/// The same on every run: the text of best.txt. A game without values shows no score.
void write_text(const Result& result, Output& output);

}  // namespace cubes
