// A hand that is too big for the exact search. It looks for a grid that meets a bound, with a fixed
// amount of work, so that its answer is the same on every machine. No files, threads or logs.
#pragma once

#include <cstdint>
#include <memory>

#include "common/game/answer.h"
#include "common/game/game.h"
#include "common/words/dictionary.h"
#include "solve/core/stop.h"
#include "solve/core/switches.h"

namespace cubes {

struct BigHandQuery {
  /// Only grids that hold these tiles, lying as they do; the hand includes them. With up to three
  /// other tiles, every way to add those is tried.
  Grid keep{};
  /// If set, words that this list lacks are avoided, where that costs no score.
  const Trie* familiar = nullptr;
  /// As in RollQuery: the search ends at the first grid that scores this much, and takes it for a
  /// best.
  std::optional<int> at_most{};
  /// Where there is no score, also look for Answer::partial and Answer::rearranged.
  bool offer_alternatives = false;
  /// Go on past the fixed amount of work, until a bound is met or `should_stop` says so.
  bool until_stopped = false;
  StopCheck should_stop{};
  /// If set, it is called as often as `should_stop`.
  ProgressReport report{};
  /// The fixed amount of work, in steps. `Answer::nodes` counts them too.
  std::uint64_t steps = 64'000'000;
};

/// Keeps its working memory from hand to hand; use one for each thread.
class BigHandSolver {
 public:
  /// The rules must have no required word and no box.
  BigHandSolver(const Game& game, const Dictionary& dictionary, const Switches& switches = {});
  BigHandSolver(BigHandSolver&& other) noexcept;
  BigHandSolver& operator=(BigHandSolver&& other) noexcept;
  ~BigHandSolver();

  /// For up to kMaxTiles tiles; it lists at most one grid. score <= the optimum <= upper_bound.
  /// Where it neither finds a grid nor rules one out, there is no score, and nothing is proved.
  Answer solve(const Hand& hand, const BigHandQuery& query = {});

 private:
  struct Tools;
  class Search;

  std::unique_ptr<Tools> tools_;
};

}  // namespace cubes
