// All that the search keeps about the roll in hand. The memory is used again from roll to roll.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "common/game/game.h"
#include "common/game/grid.h"
#include "dict/trie.h"
#include "solve/bounds/partition.h"
#include "solve/bounds/parts.h"
#include "solve/bounds/shapes.h"
#include "solve/bounds/swaps.h"
#include "solve/core/rack.h"
#include "solve/core/stop.h"
#include "solve/core/switches.h"
#include "solve/core/vocabulary.h"
#include "solve/search/placements.h"

namespace cubes {

/// A way to lay a word, and the tiles that are left off the board after it.
struct Move {
  Placement placement;
  Subrack left;
};

struct SolverState {
  SolverState(Game game, Trie trie, const Switches& switches)
      : game(std::move(game)), trie(std::move(trie)), switches(switches) {}
  SolverState(const SolverState&) = delete;
  SolverState& operator=(const SolverState&) = delete;

  const Game game;
  const Trie trie;
  const Switches switches;

  Rack rack;
  Vocabulary vocabulary{trie, game.rules, rack};
  Partition partition;
  PartCounter parts{partition, switches};
  Shapes shapes{game.rules.min_word};

  std::vector<SpeltWord> words;  ///< Those worth laying in the current task.
  int first_words = 0;           ///< How many of them, at the front, hold the first tile.
  PlacementIndex placements;
  std::vector<Block> candidates;                          ///< Scratch space for two slots.
  std::array<std::vector<Move>, 2 * kMaxDice + 1> moves;  ///< For each depth.
  std::uint64_t nodes = 0;
};

/// Lay exactly the tiles of `hand`, in every way that leaves at most `budget` of value single.
struct Task {
  static constexpr int kEnough = -1;

  Subrack hand = 0;
  int budget = 0;
  /// Sees each grid with its loss, some more than once. It returns the budget from then on, which
  /// must not grow; kEnough ends the task.
  std::function<int(const Grid&, int loss)> visit{};
  StopCheck should_stop{};
  /// The stand-ins of swaps.h, if `barred` is set; otherwise the true letters of agreement.h.
  LetterNotes notes{};
  const Barred* barred = nullptr;
  /// For a quick look that may miss grids.
  std::uint64_t max_nodes = UINT64_MAX;
  int max_singles = kMaxDice;
};

}  // namespace cubes
