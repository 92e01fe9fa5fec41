// What a search finds.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/error.h"
#include "common/game/grid.h"
#include "common/game/letters.h"

namespace cubes {

/// A grid, and the roll that it is laid from. The grid is empty where the roll spells no word.
struct Play {
  Hand roll;
  Grid grid;
};

struct Answer {
  /// The best score found. None if no grid meets the rules, or the search ended before a grid.
  std::optional<int> score{};
  /// No grid scores more. None only if it is proved that no grid meets the rules.
  std::optional<int> upper_bound{};
  /// A complete search or a bound has shown that nothing beats `score`. That can be so even if the
  /// search then stopped.
  bool proved = false;
  /// `plays` holds every grid that reaches the optimum.
  bool all_grids_listed = false;
  /// The search was told to stop before it was done. A big hand's fixed work ending is no stop.
  bool stopped = false;
  /// Canonical grids with that score, sorted by their text. A grid with kept tiles is not made
  /// canonical: it lies the way round that they did.
  std::vector<Play> plays{};
  /// How many grids reach the optimum, a grid and its transpose being one. Set only if a count was
  /// asked for, and the search was not stopped.
  std::optional<std::uint64_t> count{};
  /// After a stopped count: how many grids with `score` it had seen.
  std::uint64_t counted_so_far = 0;
  /// The work done: positions visited.
  std::uint64_t nodes = 0;

  // What the player may do instead, where there is no score. Each is empty unless it was asked for.
  /// A legal grid of some of the tiles, with the kept ones, that leaves few tiles over.
  Grid partial{};
  /// It is proved that no grid leaves fewer over than `partial`.
  bool partial_proved = false;
  /// A grid of all the tiles that moves few of the kept ones. Those that stay are marked as kept.
  Grid rearranged{};

  /// The number of `plays`, unless the only one has no grid.
  std::size_t grids_listed() const {
    return plays.empty() || plays.front().grid.empty() ? 0 : plays.size();
  }

  /// The score, the bound, the list and the count come from different searches. Throws
  /// std::logic_error if they contradict each other.
  void check() const {
    expect_agreement(score <= upper_bound, "a grid scores more than the upper bound");
    if (!count) return;
    expect_agreement(all_grids_listed ? count == grids_listed() : count >= grids_listed(),
                     "the count of the best grids does not fit their list");
  }
};

}  // namespace cubes
