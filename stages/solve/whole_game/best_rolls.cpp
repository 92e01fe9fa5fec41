// The best rolls. From the game's ceiling down, each round finds the rolls that reach a lower
// target, until the shortlist is full.
//
// Where the grids are very many, as in Q-Less, good rolls are plentiful too, and it is quicker to
// solve the most valuable rolls one by one. So a round that has found many grids takes turns with
// such a walk, each turn twice as long as the last. Either of the two completes the proof.
//
// The roll ceiling: the walk skips a branch of rolls that have no place on the shortlist. No
// roll scores more than twice its value, and none that the rounds have yet to offer scores more
// than their ceiling. The branch's first roll is the most valuable and wins all ties, so if it has
// no place with the lesser of those two scores, then no other roll of the branch has.

#include <absl/container/flat_hash_map.h>
#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <utility>
#include "solve/core/parallel.h"
#include "solve/whole_game/hill_climbing.h"
#include "solve/whole_game/shortlist.h"
#include "solve/whole_game/whole_game.h"

namespace cubes {
namespace {

// From the game's grids that reach a target to the rolls that do.
//
// A roll's best grid scores no more with that roll than with the cheapest roll that holds its
// tiles. So the rounds meet that grid if they are asked for all grids that reach the target. Each
// is credited to every roll that holds its tiles and still reaches the target with it.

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
    return std::max(target_, shortlist_.cut_off().value_or(target_));
  }

  const Job& job_;
  Shortlist& shortlist_;
  const int target_;
  const RollTree cheapest_first_ = cheapest_first(job_.game);
  std::atomic<std::int64_t> grids_left_;
  std::atomic<int> wanted_ = least_with_a_place();
};

/// How far to lower the target, if the last step took the list from `before` rolls to `now`. Rolls
/// multiply about evenly from score to score, so this aims at `wanted`, but at most doubles the
/// step. If it goes too far, the shortlist fills up and so raises the target again.
int next_step(int step, std::uint64_t before, std::uint64_t now, std::uint64_t wanted) {
  if (before == 0 || now <= before) return 2 * step;
  const double steps_to_go =
      (std::log(wanted) - std::log(now)) / (std::log(now) - std::log(before));
  return std::max(1, static_cast<int>(std::ceil(step * std::min(steps_to_go, 2.0))));
}

class BestRolls {
 public:
  BestRolls(const Job& job, std::uint64_t count, std::uint64_t grids_per_turn,
            const Strategies& strategies)
      : job_(job),
        rounds_(job, strategies, [this](std::uint64_t /*nodes*/) { report(); }),
        shortlist_(job.game.values, count, Shortlist::Order::kHighestFirst),
        grids_per_turn_(grids_per_turn) {}

  Answer run() {
    lower_the_ceiling();
    if (!ceiling_) walk(UINT64_MAX);  // the remaining rolls have no solution
    if (!done() && shortlist_.size() == 0) climb();
    return result();
  }

 private:
  bool stopped() const { return is_due(job_.should_stop); }
  bool done() const { return walked_all_ || shortlist_.cut_off() > ceiling_; }

  void lower_the_ceiling() {
    constexpr int kGridsPerRoll = 32;  // about as much work as solving one
    std::uint64_t listed = 0;
    int target = rounds_.next_target(rounds_.floor());
    while (ceiling_ && !done() && !stopped()) {
      if (!search_round(target)) {
        walk(1 + grids_per_turn_ / kGridsPerRoll);
        grids_per_turn_ *= 2;
        continue;
      }
      const int step = *ceiling_ + 1 - target;
      ceiling_ = ceiling_below(target);
      const std::uint64_t before = std::exchange(listed, shortlist_.size());
      const int aim = target - next_step(step, before, listed, shortlist_.capacity());
      target = std::max(std::min(rounds_.next_target(aim), ceiling_.value_or(0)), rounds_.floor());
    }
  }

  /// Offers each roll that reaches the target and has a place, with its optimum. False if the job
  /// is stopped, or the walk is to have a turn.
  bool search_round(int target) {
    Crediting crediting(job_, shortlist_, target, grids_per_turn_);
    if (!rounds_.search(target, crediting.sink(), [&] { return crediting.is_over(); }))
      return false;
    if (!job_.game.rules.needs_grid()) crediting.credit(Grid(), 0);
    return !crediting.is_over();
  }

  /// The rounds know only of grids. A roll without one may still score minus its value.
  Score ceiling_below(int target) const {
    const Roll cheapest = cheapest_first(job_.game).holding(Roll()).first;
    const int no_grid =
        job_.game.rules.needs_grid() ? -kNoGrid : -value_of(cheapest, job_.game.values);
    const int ceiling = std::min(target - 1, std::max(rounds_.ceiling(), no_grid));
    return ceiling < rounds_.floor() ? std::nullopt : Score(ceiling);
  }

  /// Solves up to that many more of the rolls that may have a place.
  void walk(std::uint64_t rolls) {
    const auto promising = [&](const Roll& first) {
      Score bound = std::min(Score(2 * value_of(first, job_.game.values)), ceiling_);
      if (bound) *bound += job_.switches.leeway(Bound::kRollCeiling);
      return shortlist_.admits(first, bound);
    };
    in_order([&] { return rolls-- == 0 || stopped() ? std::nullopt : walk_.next(promising); },
             [&](const Roll& roll) { return solve(roll); },
             [&](std::uint64_t nodes) {
               nodes_ += nodes;
               report();
             });
    walked_all_ = walk_.ended() && !stopped();
  }

  std::uint64_t solve(const Roll& roll) {
    Answer answer;
    if (ceiling_) {
      answer = solvers_.local().solve(
          roll, {.should_stop = job_.should_stop, .at_least = shortlist_.cut_off()});
    }
    if (answer.score || answer.proved || !ceiling_) shortlist_.offer(roll, answer);
    return answer.nodes;
  }

  void report() const {
    const Score last = shortlist_.cut_off();
    job_.report({nodes_ + rounds_.nodes(), {}, last, std::max(last, ceiling_)});
  }

  /// So that a search that is stopped early has a roll to show.
  void climb() {
    const Answer found = climb_to_a_good_roll(job_, start_);
    if (found.score) shortlist_.offer(Roll(found.plays.front().roll), found);
  }

  Answer result() {
    Answer found{.proved = done(), .rolls = shortlist_.rolls()};
    const bool chosen = choose_grids(found.rolls);
    for (Answer& answer : found.rolls) {
      for (Play& play : answer.plays) play.grid = play.grid.canonical(job_.game.alphabet);
      answer.proved = found.proved || answer.score >= ceiling_;
      answer.upper_bound = answer.proved ? answer.score : ceiling_;
      found.settled += static_cast<int>(found.proved || answer.score > ceiling_);
    }
    if (!found.proved) found.upper_bound = ceiling_;
    found.stopped = !found.proved || !chosen;
    found.nodes = nodes_ + rounds_.nodes();
    return found;
  }

  /// Which of a roll's grids came first depends on the threads' timing, so it is searched again.
  /// False if that is stopped.
  bool choose_grids(std::vector<Answer>& rolls) {
    tbb::parallel_for_each(rolls, [&](Answer& solved) {
      const Score score = solved.score;
      if (!score || stopped()) return;
      Answer again = solvers_.local().solve(Roll(solved.hand), job_.reaching(score));
      expect_agreement(again.stopped || again.score == score, "a roll has two optima");
      if (again.score == score) solved.plays = std::move(again.plays);
      nodes_ += again.nodes;
    });
    return !stopped();
  }

  const Job& job_;
  const ClimbClock::time_point start_ = ClimbClock::now();
  Rounds rounds_;
  Shortlist shortlist_;
  std::uint64_t grids_per_turn_;
  Workers<RollSolver> solvers_{job_.game, job_.trie, job_.switches};
  /// Each roll that scores more has been offered with its optimum.
  Score ceiling_ = ceiling_below(kNoGrid);
  const RollTree tree_{job_.game, RollTree::Order::kHighestFirst};
  TreeWalk walk_{tree_, tree_.holding(Roll())};
  bool walked_all_ = false;
  std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace

Answer find_best_rolls(const Job& job, std::uint64_t count, std::uint64_t grids_per_turn,
                       const Strategies& strategies) {
  if (count == 0) return {.proved = true};
  return BestRolls(job, count, grids_per_turn, strategies).run();
}

}  // namespace cubes
