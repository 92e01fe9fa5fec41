// Finds the grids of a whole family of rolls in one search.
//
// Every true grid is a filling of a merged grid with the same loss; see merging.h. So a sweep of
// all merged grids within an allowance, filled in every way, shows each roll of the family its best
// grid, or that it has none within the allowance.
#pragma once

#include <cstdint>
#include <span>

#include "solve/roll/selection_solver.h"
#include "table/sharing/shared_words.h"
#include "table/sharing/spreader.h"

namespace cubes {

class Sweeper {
 public:
  /// What starting any search costs, in nodes.
  static constexpr int kSetUpWork = 450;

  struct Sweep {
    std::span<const std::uint32_t> family;  ///< Rolls of the chunk that merge alike.
    int allowance;
    std::uint64_t most_work;  ///< In nodes; four steps of filling count as one.
    StopCheck should_stop;
  };
  struct Outcome {
    bool complete;  ///< One that was cut short proves nothing.
    std::uint64_t work;
  };

  explicit Sweeper(const SharedWords& words) : words_(words) {}

  /// Gives the spreader each grid that beats its roll's best known one.
  Outcome run(const Sweep& sweep, Spreader& grids);

 private:
  const SharedWords& words_;
  SelectionSolver solver_{for_merged_words(words_.game, words_.merging), words_.merged.trie(), {}};
};

}  // namespace cubes
