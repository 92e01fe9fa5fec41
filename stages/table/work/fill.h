// cubes-table solve: fills a table, alone or as one rank of many.
#pragma once

#include <string>

#include "common/setup/setup.h"
#include "solve/core/stop.h"

namespace cubes {

/// Begins the table, or goes on with it in the edition that it was begun with. Returns whether this
/// process has the table, and so should tell the user about it.
bool fill_table(const std::string& path, const Setup& setup, const StopCheck& should_stop,
                const ProgressReport& report);

}  // namespace cubes
