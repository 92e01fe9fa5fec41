// cubes-table solve: fills a table, alone or as one rank of many.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "solve/core/job.h"

namespace cubes {

/// Begins the table, or goes on with it. `terms` are the job's, as terms_json gives them. Returns
/// whether this process has the table, and so should tell the user about it.
bool fill_table(const std::string& path, const Job& job, const nlohmann::ordered_json& terms);

}  // namespace cubes
