// How far a search has come.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace cubes {

struct Progress {
  std::uint64_t done = 0;  ///< Rolls, families of the current round, or one roll's nodes.
  std::optional<std::uint64_t> total{};
  std::optional<int> best{};
  std::optional<int> upper_bound{};
};

using ProgressReport = std::function<void(const Progress&)>;

}  // namespace cubes
