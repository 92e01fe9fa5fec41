// Finds every roll that reaches a target score, from the grids of the game's families.
//
// A roll's best grid is a true grid of some family (see merging.h), and scores no more with that
// roll than with the cheapest roll that holds its tiles. So it is enough to find, for each choice
// of true tiles, the best grid that reaches the target, and to credit it to every roll that holds
// those tiles and still reaches the target.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "rolls/roll_tree.h"
#include "solve/core/job.h"
#include "solve/families/family_solver.h"
#include "solve/families/playable.h"
#include "solve/jobs/extremes/shortlist.h"

namespace cubes {

class FamilyRounds {
 public:
  FamilyRounds(const Job& job, Shortlist& shortlist);

  /// No roll with a score has a lower one.
  int lowest_score() const;

  /// Offers the shortlist each roll that reaches the target and has a place on it, with its
  /// optimum. Targets must not rise. False if the job is stopped, or after `most_grids` grids; the
  /// next call with that target then goes on with the families that are not finished.
  bool search(int target, std::uint64_t most_grids,
              const std::function<void(std::uint64_t done, std::uint64_t total)>& report);

  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Candidate {
    Family family;
    int searched_for;  ///< The rolls that it takes to this score or higher have been offered.
  };

  void prepare(int target);
  void search_family(Candidate& candidate, FamilySolver& solver);
  void credit(const Grid& grid, int gain);
  int wanted() const;
  bool interrupted() const { return grids_left_ < 0 || is_due(job_.should_stop); }

  const Job& job_;
  Shortlist& shortlist_;
  const Playable playable_{job_.game, job_.trie};
  const Merging merging_;
  const RollTree cheapest_first_{job_.game, RollTree::Order::kLowestFirst};

  int target_ = kNoGrid;
  std::vector<Candidate> candidates_;  ///< The families whose ceiling reaches the target.
  std::optional<MergedWords> words_;
  std::atomic<std::int64_t> grids_left_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace cubes
