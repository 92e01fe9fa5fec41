// The true grids of one family.
#pragma once

#include <cstdint>
#include <functional>

#include "solve/core/best_grids.h"
#include "solve/core/job.h"
#include "solve/families/completion.h"
#include "solve/families/families.h"
#include "solve/families/merged_words.h"
#include "solve/search/hand_solver.h"

namespace cubes {

/// Takes the grids that a search finds.
struct GridSink {
  /// The least score that is of interest. It never falls; one above any grid's ends the search.
  std::function<int()> wanted;
  /// Gets a grid, the cheapest roll that holds its tiles, and its score with that roll.
  std::function<void(const Roll& cheapest, const Grid&, int score)> offer;
};

class FamilySolver {
 public:
  struct Outcome {
    int bound = 0;          ///< No true grid of the family scores more, unless it was stopped.
    bool survived = false;  ///< It has a merged grid with a score of interest.
    std::uint64_t nodes = 0;
  };

  FamilySolver(const Job& job, const MergedWords& words);

  /// Offers the best_grids the family's true grids, for as long as they want any that scores at
  /// most `enough`.
  Outcome solve(const Family& family, BestGrids& best_grids, int enough);
  /// For each choice of true tiles, offers at least its best grid, if that is wanted.
  Outcome solve(const Family& family, const GridSink& sink);

 private:
  const Job& job_;
  const MergedWords& words_;
  Completion complete_;
  HandSolver solver_;
};

}  // namespace cubes
