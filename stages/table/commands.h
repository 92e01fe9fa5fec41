// The four commands of cubes-table.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/cli/program.h"
#include "common/setup/options.h"

namespace cubes {

struct TableRequest {
  SetupOptions setup;
  std::optional<std::string> table, roll;
  std::optional<std::uint64_t> throws, seed;
  std::optional<double> time_limit;
  bool tsv = false;
};

Status run_sample(const TableRequest& request, const Program& program);
Status run_solve(const TableRequest& request, const Program& program);
Status run_lookup(const TableRequest& request, const Program& program);
Status run_stats(const TableRequest& request, const Program& program);

}  // namespace cubes
