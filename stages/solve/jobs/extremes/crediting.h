// From the game's grids that reach a target to the rolls that do.
//
// A roll's best grid scores no more with that roll than with the cheapest roll that holds its
// tiles. So the rounds meet that grid if they are asked for all grids that reach the target. Each
// is credited to every roll that holds its tiles and still reaches the target with it.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "rolls/roll_tree.h"
#include "solve/core/job.h"
#include "solve/families/grid_sink.h"
#include "solve/jobs/extremes/shortlist.h"

namespace cubes {

/// Offers the shortlist such rolls, until it has seen a given number of grids and rolls.
class Crediting {
 public:
  Crediting(const Job& job, Shortlist& shortlist, int target, std::uint64_t most_grids)
      : job_(job),
        shortlist_(shortlist),
        target_(target),
        grids_left_(static_cast<std::int64_t>(most_grids)) {}

  bool is_over() const { return grids_left_ < 0 || is_due(job_.should_stop); }

  /// Of one case's grids with the same tiles, only one that beats those before it is credited.
  GridSink sink() {
    auto offer = [this, best_by_tiles = absl::flat_hash_map<Roll, int>()](
                     const Roll& cheapest, const Grid& grid, int score) mutable {
      if (score < wanted_) return;
      --grids_left_;
      const auto [best, is_new] = best_by_tiles.try_emplace(grid.faces(), score);
      if (!is_new && score <= best->second) return;
      best->second = score;
      credit(grid, score + value_of(cheapest, job_.game.values));
    };
    return {[this] { return wanted_.load(); }, std::move(offer)};
  }

  /// With any roll that holds its tiles, the grid scores `gain` less that roll's value.
  void credit(const Grid& grid, int gain) {
    const auto score_of = [&](const Roll& roll) { return gain - value_of(roll, job_.game.values); };
    const auto promising = [&](const Roll& cheapest) {
      return score_of(cheapest) >= target_ && shortlist_.admits(cheapest, score_of(cheapest));
    };
    TreeWalk walk(cheapest_first_, cheapest_first_.holding(grid.faces()));
    while (const std::optional<Roll> roll = is_over() ? std::nullopt : walk.next(promising)) {
      shortlist_.offer(*roll, score_of(*roll), grid);
      --grids_left_;
    }
    wanted_ = least_with_a_place();
  }

 private:
  int least_with_a_place() const {
    return std::max(target_,
                    shortlist_.full() ? shortlist_.last_score().value_or(target_) : target_);
  }

  const Job& job_;
  Shortlist& shortlist_;
  const int target_;
  const RollTree cheapest_first_{job_.game, RollTree::Order::kLowestFirst};
  std::atomic<std::int64_t> grids_left_;
  std::atomic<int> wanted_ = least_with_a_place();
};

}  // namespace cubes
