// What a search finds.
#pragma once

#include "common/game/error.h"
#include "common/game/grid.h"

namespace cubes {

/// A grid, and the roll that it is laid from. The grid is empty where the roll spells no word.
struct Play {
  Hand roll;
  Grid grid;
};

/// One pass of a search of the whole game, looking for grids that reach a target.
struct Round {
  int target = 0;
  std::string strategy{};       ///< The one that finished it.
  std::uint64_t families = 0;   ///< Its cases that were listed: families, or openings.
  std::uint64_t searched = 0;   ///< Those that were not yet known to fall short.
  std::uint64_t survivors = 0;  ///< Those with a grid that reaches it, if only in merged letters.
};

/// The answer to any Question. The library hands it on as a Solver::Result, in text.
struct Answer {
  /// The best score found. None if no grid meets the rules, or the search ended before a grid.
  std::optional<int> score{};
  /// No grid scores more. None only if it is proved that no grid meets the rules.
  std::optional<int> upper_bound{};
  /// A complete search or a bound has shown that nothing beats `score`. That can be so even if the
  /// search then stopped.
  bool proved = false;
  /// `plays` holds every grid that reaches the optimum.
  bool all_grids_listed = false;
  /// The search was told to stop before it was done. A big hand's fixed work ending is no stop.
  bool stopped = false;
  /// Canonical grids with that score, sorted by their text. A grid with kept tiles is not made
  /// canonical: it lies the way round that they did.
  std::vector<Play> plays{};
  /// The place in `plays` of the grid to show. It has no offensive word if some best grid has none.
  /// With Question::familiar, it is the same grid however many are listed.
  std::size_t shown = 0;
  /// How many grids reach the optimum, a grid and its transpose being one. Set only if a count was
  /// asked for, and the search was not stopped.
  std::optional<std::uint64_t> count{};
  /// After a stopped count: how many grids with `score` it had seen.
  std::uint64_t counted_so_far = 0;
  /// The work done: positions visited.
  std::uint64_t nodes = 0;

  // What the player may do instead, where there is no score. Each is empty unless it was asked for.
  /// A legal grid of some of the tiles, with the kept ones, that leaves few tiles over.
  Grid partial{};
  /// It is proved that no grid leaves fewer over than `partial`.
  bool partial_proved = false;
  /// A finished grid that moves few of the kept tiles. Those that stay are marked as kept.
  Grid rearranged{};
  /// It is proved that no grid moves fewer.
  bool rearranged_proved = false;

  /// The answer for the same hand with no tile kept. This one is given even where there is a score.
  std::shared_ptr<const Answer> without_keep{};

  // How the maximum was searched.
  std::vector<std::vector<Letter>> merged_letters{};
  std::vector<Round> rounds{};

  // For the best or the worst rolls. `proved` then says that these are the rolls that were asked
  // for, or all that the dice have. A stop after that can still change their grids.

  /// An answer with one grid for each, the most extreme first, and ties in the ranking's order. No
  /// score is lower than any. After a stop, one that is not `proved` may not be its roll's optimum.
  std::vector<Answer> rolls{};
  Hand hand{};  ///< Of one of those.
  /// This many of the first are proved to stand in their true places. Unless all are, no other roll
  /// scores above `upper_bound`, or for the worst rolls, below `lower_bound`.
  std::size_t settled = 0;
  std::optional<int> lower_bound{};

  /// The empty grid if there is none.
  Grid shown_grid() const { return plays.empty() ? Grid() : plays[shown].grid; }

  /// So many grids have the score, or more.
  std::uint64_t count_at_least() const {
    return count.value_or(std::max<std::uint64_t>(counted_so_far, grids_listed()));
  }

  /// The number of `plays`, unless the only one has no grid.
  std::size_t grids_listed() const {
    return plays.empty() || plays.front().grid.empty() ? 0 : plays.size();
  }

  /// The score, the bound, the list and the count come from different searches. Throws
  /// std::logic_error if they contradict each other.
  void check() const {
    expect_agreement(score <= upper_bound, "a grid scores more than the upper bound");
    if (!count) return;
    expect_agreement(all_grids_listed ? count == grids_listed() : count >= grids_listed(),
                     "the count of the best grids does not fit their list");
  }
};

}  // namespace cubes
