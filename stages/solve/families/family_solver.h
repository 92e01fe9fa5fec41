// The true grids of one family.
#pragma once

#include <cstdint>

#include "solve/core/job.h"
#include "solve/families/completion.h"
#include "solve/families/families.h"
#include "solve/families/grid_sink.h"
#include "solve/families/merged_words.h"
#include "solve/search/hand_solver.h"

namespace cubes {

class FamilySolver {
 public:
  struct Outcome {
    int bound = 0;          ///< No true grid of the family scores more, unless it was stopped.
    bool survived = false;  ///< It has a merged grid with a score of interest.
    std::uint64_t nodes = 0;
  };

  FamilySolver(const Job& job, const MergedWords& words);

  /// Other words of the same merging.
  void use_words(const MergedWords& words);

  /// Offers each of the family's true grids that is wanted.
  Outcome solve(const Family& family, const GridSink& sink);

 private:
  const Job& job_;
  const MergedWords* words_;
  Completion complete_;
  HandSolver solver_;
};

}  // namespace cubes
