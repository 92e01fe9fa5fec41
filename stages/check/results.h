// Checking a results file: the lines that cubes-solve prints for rolls, or any of its JSON.
#pragma once

#include "check/tally.h"
#include "common/text/lines.h"
#include "setup/setup.h"

namespace cubes {

/// Lines are checked as they come. Throws InputError where the file holds no results.
Tally check_results(Lines& lines, const Setup& setup, const Listener& listener);

}  // namespace cubes
