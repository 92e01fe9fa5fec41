// What cubes-solve is asked to do.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "setup/options.h"

namespace cubes {

struct Request {
  void add(const Options& options);
  /// Throws InputError for two jobs, or for an option that its job does not take.
  void refuse_conflicts(bool json) const;

  SetupOptions setup;
  std::optional<std::string> roll, keep, grid, rolls, ranking, out, svg;
  std::optional<std::uint64_t> top, best, worst, max_grids;
  std::optional<double> time_limit;
  bool count = false;
  bool familiar = false;
  bool jsonl = false;
};

}  // namespace cubes
