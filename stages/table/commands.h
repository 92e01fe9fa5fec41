// The four commands of cubes-table.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/setup/options.h"

namespace cubes {

struct Arguments {
  SetupOptions setup;
  std::optional<std::string> table, roll;
  std::optional<std::uint64_t> throws, seed;
  std::optional<double> time_limit;
  bool tsv = false;
};

Status run_sample(const Arguments& arguments, const Program& program);
Status run_solve(const Arguments& arguments, const Program& program);
Status run_lookup(const Arguments& arguments, const Program& program);
Status run_stats(const Arguments& arguments, const Program& program);

}  // namespace cubes
