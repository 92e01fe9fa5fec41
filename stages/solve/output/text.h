// Findings for people.
#pragma once

#include "solve/output/findings.h"
#include "solve/output/output.h"

namespace cubes {

/// The same on every run: the text of best.txt. A game without values shows no score.
void write_text(const Findings& findings, Output& output);

/// What goes with an answer of `--top` that is not proved.
inline constexpr const char* kMaximumNeedsNoTop =
    "Without --top, cubes-solve searches every roll and proves the maximum.";

}  // namespace cubes
