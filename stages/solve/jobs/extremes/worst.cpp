// The worst rolls. From the lowest possible score up, each round finds the rolls that score at most
// a target, by branch and bound over the tree of rolls, until the shortlist is full.
//
// The bound on partial rolls: a grid of some of a roll's tiles is a grid of the roll, which then
// loses the value of its other tiles. So if the tiles that a branch's rolls share have a grid, no
// roll of the branch scores less with it than the first, which is the most valuable and wins all
// ties. The branch is skipped if that score is above the target, or has no place on the shortlist.
// Required words and boxes judge a grid alone, so this holds with them. It fails where all dice
// must be used. There, and while the shared tiles have no grid, the bound is "no solution", which
// skips a branch only once the shortlist is full of earlier rolls that have none.
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "rolls/roll_tree.h"
#include "solve/jobs/climbing/bad_rolls.h"
#include "solve/jobs/extremes.h"
#include "solve/jobs/extremes/letter_chooser.h"
#include "solve/jobs/extremes/shortlist.h"
#include "solve/jobs/in_order.h"
#include "solve/search/roll_solver.h"

namespace cubes {
namespace {

/// What is known of the tiles that a branch's rolls share. A grid's gain is its score with any roll
/// that holds its tiles, plus that roll's value.
struct SharedGrids {
  Score found;                 ///< Of their best grid so far.
  int out_of_reach = kNoGrid;  ///< They have no grid that gains this much.
};

class WorstRolls {
 public:
  WorstRolls(const Job& job, std::uint64_t count)
      : job_(job), shortlist_(job.game.values, count, Shortlist::Order::kLowestFirst) {}

  Extremes run() {
    const Branch all = tree_.holding(Roll());
    const int highest = 2 * value(all.first);
    const Score empty_grid = rules().needs_grid() ? std::nullopt : Score(0);
    // Rounds grow about twofold with such steps. Where the target prunes nothing, one will do.
    int step = 1 + highest / 24;
    target_ = rules().use_all ? highest : -value(all.first);
    if (empty_grid) floor_ = -value(all.first);
    for (std::uint64_t last_work = 0;; target_ = std::min(target_ + step, highest)) {
      bad_rolls_.climb(nodes_ / 4);
      const std::uint64_t before = branches_;
      search(all, {empty_grid});
      if (stopped()) return result(false);
      floor_ = target_ + 1;
      report();
      const bool enough = shortlist_.full() && shortlist_.last_score() < floor_;
      if (enough || target_ == highest) return result(true);
      if (branches_ - before < last_work + last_work / 4) step *= 2;
      last_work = branches_ - before;
    }
  }

 private:
  const Rules& rules() const { return job_.game.rules; }
  int value(const Roll& roll) const { return value_of(roll, job_.game.values); }
  bool stopped() const { return is_due(job_.should_stop); }

  void search(const Branch& branch, SharedGrids known) {
    if (stopped()) return;
    ++branches_;
    if (!may_skip(branch, known.found)) known = look_for_a_grid(branch, known);
    if (may_skip(branch, known.found)) return report();
    if (branch.is_leaf()) {
      const Answer answer = solve(branch.tiles);
      if (answer.proved) shortlist_.offer(branch.tiles, answer);
      return report();
    }
    // Where only the ranking can prune, the tree is searched in about its order.
    const bool by_rank = rules().use_all || (shortlist_.full() && !shortlist_.last_score());
    const Letter letter = by_rank ? branch.rest[0] : choose_letter_(branch);
    const std::optional<Branch> others = tree_.without(branch, letter);
    tbb::task_group group;
    if (others) group.run([&] { search(*others, known); });
    group.run_and_wait([&] { search(RollTree::with(branch, letter), {known.found}); });
  }

  bool may_skip(const Branch& branch, Score gain) const {
    if (job_.switches.off(Bound::kPartialRolls)) return false;
    Score least = gain;
    if (least) *least -= value(branch.first) + job_.switches.leeway(Bound::kPartialRolls);
    return least > target_ || !shortlist_.admits(branch.first, least);
  }

  /// Asks only for a grid that is good enough to skip the branch, which is far quicker than
  /// proving an optimum.
  SharedGrids look_for_a_grid(const Branch& branch, SharedGrids known) {
    if (rules().use_all && !branch.is_leaf()) return known;
    const Score last = shortlist_.full() ? shortlist_.last_score() : Score(target_);
    const int needed = last ? std::max(0, std::min(*last, target_) + 1 + value(branch.first)) : 0;
    const int own = value(branch.tiles);
    if (branch.tiles.empty() || needed >= std::min(known.out_of_reach, 3 * own + 1)) return known;
    const Score score = solve(branch.tiles, needed - own).score;
    if (!score) return {known.found, needed};
    return {std::max(known.found, Score(*score + own)), known.out_of_reach};
  }

  /// The optimum; or, given `enough`, any grid that scores at least that.
  Answer solve(const Roll& tiles, Score enough = {}) {
    Answer answer = solvers_.local().solve(
        tiles, {.should_stop = job_.should_stop, .at_least = enough, .at_most = enough});
    nodes_ += answer.nodes;
    return answer;
  }

  void report() {
    const std::scoped_lock lock(progress_mutex_);
    const Score worst = shortlist_.first_score();
    job_.report({.done = branches_, .best = worst, .lower_bound = std::min(floor_, worst)});
  }

  Extremes result(bool proved) const {
    Extremes found{.rolls = shortlist_.rolls(),
                   .proved = proved,
                   .stopped = !proved,
                   .nodes = nodes_ + bad_rolls_.nodes()};
    for (auto& [roll, answer] : found.rolls) {
      answer.proved = true;
      answer.upper_bound = answer.score;
      found.settled += static_cast<int>(proved || answer.score < floor_);
    }
    if (!proved) found.lower_bound = floor_;
    return found;
  }

  const Job& job_;
  Shortlist shortlist_;
  const RollTree tree_{job_.game, RollTree::Order::kHighestFirst};
  const LetterChooser choose_letter_{job_.game.values, job_.trie};
  Workers<RollSolver> solvers_{[this] { return RollSolver(job_.game, job_.trie, job_.switches); }};
  int target_ = 0;
  Score floor_;                              ///< Each roll that scores less has been offered.
  std::atomic<std::uint64_t> branches_ = 0;  ///< Of all rounds.
  std::atomic<std::uint64_t> nodes_ = 0;
  std::mutex progress_mutex_;
  BadRolls bad_rolls_{
      job_, [this](const Roll& roll, const Answer& answer) { shortlist_.offer(roll, answer); }};
};

}  // namespace

Extremes find_worst_rolls(const Job& job, std::uint64_t count) {
  if (count == 0) return {.proved = true};
  return WorstRolls(job, count).run();
}

}  // namespace cubes
