// The true grids of one family.
#pragma once

#include "solve/core/job.h"
#include "solve/families/completion.h"
#include "solve/families/families.h"
#include "solve/families/grid_sink.h"
#include "solve/families/merged_words.h"
#include "solve/search/hand_solver.h"

namespace cubes {

class FamilySolver {
 public:
  FamilySolver(const Job& job, const MergedWords& words);

  /// Other words of the same merging.
  void use_words(const MergedWords& words);

  /// Offers each of the family's true grids that is wanted.
  Effort solve(const Family& family, const GridSink& sink, const StopCheck& should_stop);

 private:
  const Job& job_;
  const MergedWords* words_;
  Completion complete_;
  LetterSet needless_on_blanks_;
  HandSolver solver_;
};

}  // namespace cubes
