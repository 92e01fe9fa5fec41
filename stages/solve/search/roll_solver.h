// One roll's optimum. No files, threads or logs, so that it runs under TBB, MPI and in a browser.
#pragma once

#include <functional>
#include <memory>

#include "common/game/answer.h"
#include "common/game/game.h"
#include "dict/trie.h"

namespace cubes {

/// Asked many times a second, from any thread; true ends the search with the best so far.
using StopCheck = std::function<bool()>;

struct Query {
  int max_grids = 1;
  StopCheck should_stop;
};

/// Keeps its working memory from roll to roll; use one for each thread.
class RollSolver {
 public:
  RollSolver(const Game& game, const Trie& trie);
  ~RollSolver();

  Answer solve(const Roll& roll, const Query& query = {});
};

}  // namespace cubes
