// Solves many similar rolls for less than it costs to solve each.
//
// A roll's best grid is filled again with other letters, and each filling is credited to the roll
// that it belongs to. A roll with a grid that has no loss then needs no search at all. For one with
// any other grid, a single round of the search shows that there is no better, or finds it.
#pragma once

#include <cstdint>
#include <span>

#include "solve/search/roll_solver.h"
#include "table/optimum.h"
#include "table/sharing/refills.h"

namespace cubes {

/// Use one for each thread.
class ChunkSolver {
 public:
  ChunkSolver(const Game& game, const Trie& trie, const Refills& refills)
      : game_(game), refills_(refills), solver_(game, trie) {}

  /// Works out those optima that are unknown, unless it is stopped. Whenever it asks `should_stop`,
  /// `optima` may be read.
  void solve(std::span<const Roll> rolls, std::span<Optimum> optima, const StopCheck& should_stop);

 private:
  const Game& game_;
  const Refills& refills_;
  RollSolver solver_;
};

}  // namespace cubes
