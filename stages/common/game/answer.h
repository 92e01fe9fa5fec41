// What a search finds.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/grid.h"
#include "common/game/letters.h"

namespace cubes {

/// A grid, and the roll that it is laid from. The grid is empty where the roll spells no word.
struct Play {
  Roll roll;
  Grid grid;
};

struct Answer {
  /// The best score found. None if no grid meets the rules, or the search stopped before a grid.
  std::optional<int> score;
  /// No grid scores more. None only if it is proved that no grid meets the rules.
  std::optional<int> upper_bound;
  /// A complete search has shown that nothing beats `score`. That can be so even if it then
  /// stopped.
  bool proved = false;
  /// `plays` holds every grid that reaches the optimum.
  bool all_grids_listed = false;
  /// The search was told to stop before it was done.
  bool stopped = false;
  /// Canonical grids with that score, sorted by their text.
  std::vector<Play> plays;
  /// How many grids reach the optimum, a grid and its transpose being one. Set only if a count was
  /// asked for, and the search was not stopped.
  std::optional<std::uint64_t> count;
  /// The work done: positions visited.
  std::uint64_t nodes = 0;
};

}  // namespace cubes
