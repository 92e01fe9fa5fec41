// Looking for good grids with a fixed amount of work.
// What a look fails to find before its steps run out proves nothing.
#pragma once

#include <cstdint>

#include "solve/search/roll_standing.h"

namespace cubes {

/// The solver must have the roll loaded.
struct QuickLook {
  HandSolver& solver;
  RollStanding& standing;
  StopCheck should_stop{};

  /// For a grid of all the tiles, with words up to this length, that loses at most `allowance`.
  void within(int allowance, int length, std::uint64_t steps) const;
  /// Most rolls have a grid of short words that loses as little as the counting bound allows. A
  /// brief look for one costs less than listing the longer words.
  void at_short_words() const;
  /// The rounds find no grid before the best, so a search that is stopped would have none to show.
  /// With kept tiles this look can be complete; if it finds no grid then, the search is done.
  void for_any_grid(std::uint64_t steps) const;

 private:
  void for_any_grid_round_kept_tiles(std::uint64_t steps) const;
};

}  // namespace cubes
