// How far a search has come.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace cubes {

struct Progress {
  std::uint64_t done = 0;  ///< Rolls, branches or nodes. It never falls.
  std::optional<std::uint64_t> total{};
  std::optional<int> best{};
  std::optional<int> upper_bound{};
  std::optional<int> lower_bound{};  ///< For the worst rolls, where `best` is the lowest so far.
};

using ProgressReport = std::function<void(const Progress&)>;

}  // namespace cubes
