// The steps that the jobs with one answer share: the maximum, the top rolls and one roll.
#pragma once

#include <functional>
#include <string>

#include "solve/commands/session.h"
#include "solve/output/result.h"

namespace cubes {

/// Loads, calls `search` to fill in the result, writes the files and prints. `unit` is what the
/// progress counts. Gives kDone or kStopped.
Status search_and_show(Session& session, Result& result, const std::string& unit,
                       const std::function<void(const Job&)>& search);

}  // namespace cubes
