// A hand that is too big for the exact search. It looks for a grid that meets a bound, with a fixed
// amount of work, so that its answer is the same on every machine. No files, threads or logs.
#pragma once

#include "common/words/dictionary.h"
#include "solve/core/question.h"

namespace cubes {

/// Keeps its working memory from hand to hand; use one for each thread.
class BigHandSolver {
 public:
  /// The rules must have no required word and no box.
  BigHandSolver(const Game& game, const Dictionary& dictionary, const Switches& switches = {});
  ~BigHandSolver();

  /// For up to kMaxTiles tiles; it lists at most one grid. score <= the optimum <= upper_bound.
  /// Where it neither finds a grid nor rules one out, there is no score, and nothing is proved.
  /// With up to three tiles beside the kept ones, every way to add those is tried.
  Answer solve(const Hand& hand, const Question& question = {});

 private:
  struct Tools;
  class Search;

  std::unique_ptr<Tools> tools_;
};

}  // namespace cubes
