// What cubes-table prints. Each report is put together as JSON, and its text is written from that.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "table/distribution.h"
#include "table/optimum.h"
#include "table/store/header.h"

namespace cubes {

using Report = nlohmann::ordered_json;

Report sample_report(const Distribution& sample, std::uint64_t seed, const Report& terms);
Report stats_report(const Distribution& solved, const Header& header);
Report lookup_report(const Roll& roll, Optimum optimum, const Distribution& solved,
                     const Header& header);

/// Where no letter has a value, they show no score.
std::string sample_text(const Report& report);
std::string stats_text(const Report& report);
std::string lookup_text(const Report& report);

/// Score, unique rolls and throws, the highest score first, and `-` for no solution.
std::string stats_tsv(const Distribution& solved, const Header& header);

}  // namespace cubes
