// Finds every roll that reaches a target score, from the game's grids that do.
//
// A roll's best grid scores no more with that roll than with the cheapest roll that holds its
// tiles. So the search for the maximum, over families or word sets, meets that grid if it is asked
// for all grids that reach the target. Each is credited to every roll that holds its tiles and
// still reaches the target with it.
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

class GridRounds {
 public:
  /// Gets how many families are searched, and of how many; with word sets, 0 and none.
  using Report = std::function<void(std::uint64_t done, std::optional<std::uint64_t> total)>;

  GridRounds(const Job& job, Shortlist& shortlist, Report report);

  /// No roll with a score has a lower one.
  int lowest_score() const;

  /// Offers the shortlist each roll that reaches the target and has a place on it, with its
  /// optimum. Targets must not rise. False if the job is stopped, or after `most_grids` grids; the
  /// next call with that target then goes on with the families that are not finished.
  bool search(int target, std::uint64_t most_grids);

  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Candidate {
    Family family;
    int searched_for;  ///< The rolls that it takes to this score or higher have been offered.
  };

  void search_families();
  void add_families();
  void search_family(Candidate& candidate, FamilySolver& solver);
  GridSink crediting_sink();
  void credit(const Grid& grid, int gain);
  int wanted() const;
  bool interrupted() const { return grids_left_ < 0 || is_due(job_.should_stop); }

  const Job& job_;
  Shortlist& shortlist_;
  const Report report_;
  const Playable playable_{job_.game, job_.trie, job_.switches};
  const Merging merging_;
  const RollTree cheapest_first_{job_.game, RollTree::Order::kLowestFirst};

  int target_ = kNoGrid;
  int listed_for_ = kNoGrid;
  std::vector<Candidate> candidates_;  ///< The families that could reach that score.
  std::optional<MergedWords> words_;
  std::atomic<std::int64_t> grids_left_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace cubes
