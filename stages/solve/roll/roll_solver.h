// One roll's optimum. No files, threads or logs, so that it runs under TBB, MPI and in a browser.
//
// With V the roll's value, score = 2V - loss, where the loss is the value of the singles plus three
// times that of the unused tiles. The solver raises the loss that it allows until a grid fits.
#pragma once

#include "solve/core/question.h"

namespace cubes {

class SelectionSolver;

/// Keeps its working memory from roll to roll; use one for each thread.
class RollSolver {
 public:
  RollSolver(const Game& game, const Trie& trie, const Switches& switches = {});
  ~RollSolver();

  Answer solve(const Roll& roll, const Question& question = {});

 private:
  class Search;

  std::unique_ptr<SelectionSolver> solver_;
};

}  // namespace cubes
