// One roll's optimum. No files, threads or logs, so that it runs under TBB, MPI and in a browser.
//
// With V the roll's value, score = 2V - loss, where the loss is the value of the singles plus three
// times that of the unused tiles. The solver raises the loss that it allows until a grid fits.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "common/game/answer.h"
#include "common/game/game.h"
#include "common/words/trie.h"
#include "common/words/word_subset.h"
#include "solve/core/stop.h"
#include "solve/core/switches.h"

namespace cubes {

struct Neighbourhood;

struct RollQuery {
  /// The search ends with this many best grids; `all_grids_listed` is true only with fewer.
  int max_grids = 1;
  StopCheck should_stop{};
  /// Only scores from here up are sought. If none is reached, there is no score, and `upper_bound`
  /// lies below this. The search then takes one round, so this should be near the optimum or above.
  std::optional<int> at_least{};
  /// A promise that no grid scores more, which saves showing it. If it is false, the search
  /// ends at the first grid that scores this much or more.
  std::optional<int> at_most{};
  /// Promises about similar rolls, which save searching; see swaps.h.
  const Neighbourhood* known = nullptr;
  /// Also count the best grids, however few of them are listed.
  bool count = false;
  /// If set, it is called as often as `should_stop`.
  ProgressReport report{};
  /// Only grids that hold these tiles, lying as they do; the roll includes them. They need not
  /// touch or spell words. The grids are not turned, and have these tiles marked as kept. Where no
  /// grid holds them, there is no score. Not with `known`.
  Grid keep{};
  /// If set, just one best grid is listed: one with the fewest words of which this says true, the
  /// same on every machine. For a roll with blanks, it is the best that a fixed amount of work
  /// finds.
  std::function<bool(const Word&)> is_rare{};
  /// If set, these words are tried last, so that the first grids seldom have them. A few grids that
  /// do are listed beyond `max_grids`.
  const WordSubset* avoided = nullptr;
};

/// Keeps its working memory from roll to roll; use one for each thread.
class RollSolver {
 public:
  RollSolver(const Game& game, const Trie& trie, const Switches& switches = {});
  RollSolver(RollSolver&& other) noexcept;
  RollSolver& operator=(RollSolver&& other) noexcept;
  ~RollSolver();

  Answer solve(const Roll& roll, const RollQuery& query = {});

 private:
  struct Solvers;
  class Search;

  std::unique_ptr<Solvers> solvers_;
};

}  // namespace cubes
