// The steps that the jobs with one answer share: the maximum, the top rolls and one roll.
#pragma once

#include <functional>

#include "solve/commands/session.h"
#include "solve/output/findings.h"

namespace cubes {

/// Loads, calls `search` to fill in the findings, writes the files and prints. Gives kDone or
/// kStopped.
Status search_and_show(Session& session, Findings& findings, const std::function<void()>& search);

}  // namespace cubes
