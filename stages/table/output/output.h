// What cubes-table prints. Each report is put together as JSON, and its text is written from that.
#pragma once

#include <cstdint>
#include <string>

#include "table/distribution.h"
#include "table/optimum.h"
#include "table/store/header.h"

namespace cubes {

Json sample_report(const Distribution& sample, std::uint64_t seed, const Json& terms);
Json stats_report(const Distribution& solved, const Header& header);
Json lookup_report(const Roll& roll, Optimum optimum, const Distribution& solved,
                   const Header& header);

/// Where no letter has a value, they show no score.
std::string sample_text(const Json& report);
std::string stats_text(const Json& report);
std::string lookup_text(const Json& report);

/// Score, unique rolls and throws, the highest score first, and `-` for no solution.
std::string stats_tsv(const Distribution& solved, const Header& header);

}  // namespace cubes
