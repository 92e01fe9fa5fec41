// The maximum by families: rounds that lower a target from the ceiling until a true grid reaches
// it.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "solve/core/best_grids.h"
#include "solve/families/family_solver.h"
#include "solve/families/hill_climber.h"
#include "solve/families/playable.h"
#include "solve/jobs/in_order.h"
#include "solve/jobs/maximum.h"

namespace cubes {

class MaximumRounds {
 public:
  /// `best` has no grid yet, and wants the lowest score that a best grid can have.
  MaximumRounds(const Job& job, BestGrids& best) : job_(job), best_(best) {}

  /// Offers `best` the best grids. If it is stopped, it returns a bound on those that it has not.
  std::optional<int> search();
  /// After a search that has found this to be the maximum.
  std::uint64_t count_grids(int score);

  const Merging& merging() const { return merging_; }
  const std::vector<Round>& rounds() const { return rounds_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  /// What a round needs that does not depend on the one before.
  struct Plan {
    int target;
    std::vector<Family> more_families;
    std::unique_ptr<const MergedWords> words;
  };
  /// A family that a thread has searched, and some of the best true grids that it met.
  struct Searched {
    Family* family;
    FamilySolver::Outcome outcome;
    BestGrids best;
  };

  bool done() const { return ceiling_ < floor_ || best_.score() > ceiling_; }
  int next_step() const;
  Plan make_plan(int target) const;
  void take_up(Plan plan);
  void search_round(int target);
  void climb(HillClimber::Clock::duration searched);
  void merge(Searched searched);

  const Job& job_;
  BestGrids& best_;
  const Playable playable_{job_.game, job_.trie, job_.switches};
  const Merging merging_ = Merging::for_families(job_.trie, job_.game.values, job_.switches);
  const int floor_ = best_.wanted();
  const int top_ = playable_.ceiling().value_or(floor_ - 1);

  int ceiling_ = top_;     ///< Every grid that scores more has been offered.
  int planned_ = kNoGrid;  ///< The families that reach this are listed.
  std::vector<Family> families_;
  std::unique_ptr<const MergedWords> words_;
  Workers<FamilySolver> solvers_{[this] { return FamilySolver(job_, *words_); }};
  std::atomic<int> wanted_ = 0;
  std::atomic<bool> found_ = false;
  BestGrids known_{job_.game.alphabet, 1, floor_};  ///< The best grid below the targets so far.
  std::vector<Round> rounds_;
  std::vector<std::uint64_t> work_;  ///< Of each round, in nodes.
  std::uint64_t nodes_ = 0;
};

}  // namespace cubes
