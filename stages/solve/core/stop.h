// How a search is told to end early, and how it tells how far it has come.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "common/game/grid.h"

namespace cubes {

// How a search is told to end early.

/// Asked many times a second, from any thread. Once it says true it must keep saying so, and the
/// search ends with the best so far. An empty one never stops anything.
using StopCheck = std::function<bool()>;

inline bool is_due(const StopCheck& stop) { return stop && stop(); }

/// The threads that one roll's search may use.
struct Threads {
  int count = 1;
  /// Calls `work` with each number below `count`, at once if it can. Needless for one thread.
  void (*run)(int count, const std::function<void(int)>& work) = nullptr;
  /// A roll is slow after so many nodes, and one of its tasks after a twentieth of them. A thread
  /// takes some thousands' time to list the roll's words, and less for the task's.
  int patience = 20'000;
};

// How far a search has come.

struct Progress {
  std::uint64_t done = 0;  ///< Rolls, branches or nodes. It never falls.
  std::optional<std::uint64_t> total{};
  std::optional<int> best{};
  std::optional<int> upper_bound{};
  std::optional<int> lower_bound{};  ///< For the worst rolls, where `best` is the lowest so far.
  const std::vector<Tile>* tiles = nullptr;  ///< For a big hand: the grid that scores `best`.
};

using ProgressReport = std::function<void(const Progress&)>;

}  // namespace cubes
