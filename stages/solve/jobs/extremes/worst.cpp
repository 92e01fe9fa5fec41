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
#include <set>
#include <utility>

#include "rolls/roll_tree.h"
#include "solve/jobs/extremes.h"
#include "solve/jobs/extremes/letter_chooser.h"
#include "solve/jobs/extremes/shortlist.h"
#include "solve/jobs/in_order.h"
#include "solve/search/roll_solver.h"

namespace cubes {
namespace {

/// What is known of the tiles that a branch's rolls share. A grid's gain is its score with any roll
/// that holds its tiles, plus that roll's value.
struct Gains {
  Score found;                 ///< Of their best grid so far.
  int out_of_reach = kNoGrid;  ///< They have no grid that gains this much.
};

class WorstRolls {
 public:
  WorstRolls(const Job& job, std::uint64_t count)
      : job_(job), shortlist_(job.game.values, count, Shortlist::Order::kLowestFirst) {}

  Extremes run() {
    guess_a_bad_roll();
    const Branch all = tree_.holding(Roll());
    const int highest = 2 * value(all.first);
    const Score empty_grid = rules().needs_grid() ? std::nullopt : Score(0);
    // Rounds grow about twofold with such steps. Where the target prunes nothing, one will do.
    int step = 1 + highest / 24;
    target_ = rules().use_all ? highest : -value(all.first);
    for (std::uint64_t last_work = 0;; target_ = std::min(target_ + step, highest)) {
      steps_done_ = branches_ = 0;
      search(all, {empty_grid}, kSteps);
      if (stopped()) return result(false);
      floor_ = target_ + 1;
      const bool enough = shortlist_.full() && shortlist_.last_score() < floor_;
      if (enough || target_ == highest) return result(true);
      if (branches_ < last_work + last_work / 4) step *= 2;
      last_work = branches_;
    }
  }

 private:
  /// A round's progress: each branch shares its steps evenly between its two parts.
  static constexpr std::uint64_t kSteps = 1'000'000;

  const Rules& rules() const { return job_.game.rules; }
  int value(const Roll& roll) const { return value_of(roll, job_.game.values); }
  bool stopped() const { return is_due(job_.should_stop); }

  /// So that a search that is stopped early has a roll to show. Each die in turn shows the face
  /// that is worst with those before it.
  void guess_a_bad_roll() {
    SolvedRoll worst;
    for (const Die& die : job_.game.dice) {
      const Roll before = worst.roll;
      for (const Letter face : std::set(die.begin(), die.end())) {
        Roll tiles = before;
        tiles.add(face);
        Answer answer = solve(tiles);
        if (!answer.proved) return;
        if (worst.roll == before || answer.score < worst.answer.score) {
          worst = {tiles, std::move(answer)};
        }
      }
    }
    shortlist_.offer(worst.roll, worst.answer);
  }

  void search(const Branch& branch, Gains gains, std::uint64_t steps) {
    if (stopped()) return;
    ++branches_;
    if (!may_skip(branch, gains.found)) gains = look_for_a_grid(branch, gains);
    if (may_skip(branch, gains.found)) return advance(steps);
    if (branch.is_leaf()) {
      const Answer answer = solve(branch.tiles);
      if (answer.proved) shortlist_.offer(branch.tiles, answer);
      return advance(steps);
    }
    // Where only the ranking can prune, the tree is searched in about its order.
    const bool by_rank = rules().use_all || (shortlist_.full() && !shortlist_.last_score());
    const Letter letter = by_rank ? branch.rest[0] : choose_letter_(branch);
    const std::optional<Branch> others = tree_.without(branch, letter);
    const std::uint64_t other_steps = others ? steps / 2 : 0;
    tbb::task_group group;
    if (others) group.run([&] { search(*others, gains, other_steps); });
    group.run_and_wait(
        [&] { search(RollTree::with(branch, letter), {gains.found}, steps - other_steps); });
  }

  bool may_skip(const Branch& branch, Score gain) const {
    if (job_.switches.off(Bound::kPartialRolls)) return false;
    Score least = gain;
    if (least) *least -= value(branch.first) + job_.switches.leeway(Bound::kPartialRolls);
    return least > target_ || !shortlist_.admits(branch.first, least);
  }

  /// Asks only for a grid that is good enough to skip the branch, which is far quicker than
  /// proving an optimum.
  Gains look_for_a_grid(const Branch& branch, Gains gains) {
    if (rules().use_all && !branch.is_leaf()) return gains;
    const Score last = shortlist_.full() ? shortlist_.last_score() : Score(target_);
    const int needed = last ? std::max(0, std::min(*last, target_) + 1 + value(branch.first)) : 0;
    const int own = value(branch.tiles);
    if (branch.tiles.empty() || needed >= std::min(gains.out_of_reach, 3 * own + 1)) return gains;
    const Score score = solve(branch.tiles, needed - own).score;
    if (!score) return {gains.found, needed};
    return {std::max(gains.found, Score(*score + own)), gains.out_of_reach};
  }

  /// The optimum; or, given `enough`, any grid that scores at least that.
  Answer solve(const Roll& tiles, Score enough = {}) {
    Answer answer = solvers_.local().solve(
        tiles, {.should_stop = job_.should_stop, .at_least = enough, .at_most = enough});
    nodes_ += answer.nodes;
    return answer;
  }

  void advance(std::uint64_t steps) {
    const std::scoped_lock lock(progress_mutex_);
    steps_done_ += steps;
    job_.report({steps_done_, kSteps, shortlist_.first_score()});
  }

  Extremes result(bool proved) const {
    Extremes found{.rolls = shortlist_.rolls(), .proved = proved, .nodes = nodes_};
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
  std::atomic<std::uint64_t> branches_ = 0;  ///< Of this round.
  std::atomic<std::uint64_t> nodes_ = 0;
  std::mutex progress_mutex_;
  std::uint64_t steps_done_ = 0;
};

}  // namespace

Extremes find_worst_rolls(const Job& job, std::uint64_t count) {
  if (count == 0) return {.proved = true};
  return WorstRolls(job, count).run();
}

}  // namespace cubes
