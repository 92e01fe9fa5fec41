#include "solve/whole_game/whole_game.h"

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>
#include <vector>

#include "solve/core/best_grids.h"
#include "solve/core/parallel.h"
#include "solve/roll/roll_solver.h"

namespace cubes {
namespace {

/// Counts the different best grids of rolls that tie. Two rolls share a grid only if it is made of
/// the same tiles, so grids are counted selection by selection, and each selection once.
class TieCounter {
 public:
  TieCounter(const Job& job, int score)
      : job_(job), score_(score), solver_(using_all(job.game), job.trie, job.switches) {}

  std::uint64_t count = 0;

  /// Counts this selection, and those that also leave out tiles from number `first` on.
  void add(const Roll& selection, int first = 0, int unused_value = 0) {
    const int score = score_ + unused_value;  // of the selection alone
    if (selection.empty() || score > 2 * value_of(selection, job_.game.values)) return;
    if (is_due(job_.should_stop)) return;
    if (counted_.emplace(selection, score).second) {
      Question question = job_.reaching(score);
      question.count = true;
      const Answer answer = solver_.solve(selection, question);
      count += answer.count.value_or(answer.counted_so_far);
    }
    for (int i = first; i < selection.size() && !job_.game.rules.use_all; ++i) {
      if (i > first && selection[i] == selection[i - 1]) continue;
      Roll fewer = selection;
      fewer.remove(selection[i]);
      add(fewer, i, unused_value + job_.game.values[selection[i]]);
    }
  }

 private:
  static Game using_all(Game game) {
    game.rules.use_all = true;
    return game;
  }

  const Job& job_;
  const int score_;
  RollSolver solver_;
  std::set<std::pair<Roll, int>> counted_;
};

class TopSearch {
 public:
  TopSearch(const Job& job, const Ranking& ranking, std::uint64_t count)
      : job_(job), ranking_(ranking), count_(std::min(count, ranking.size())) {}

  Answer run() {
    std::uint64_t rank = 0;
    in_order([&] { return next(rank++); }, [&](const Roll& roll) { return score(roll); },
             [&](const Answer& found) { merge(found); });
    Answer found = answer();
    if (job_.count && !found.stopped) count_ties(found);
    found.check();
    return found;
  }

 private:
  /// No roll from that rank on scores more; none past the last roll.
  std::optional<int> ceiling(std::uint64_t rank) const {
    if (rank >= ranking_.size()) return std::nullopt;
    return 2 * value_of(ranking_.roll_at(rank), job_.game.values);
  }

  std::optional<Roll> next(std::uint64_t rank) const {
    if (rank >= count_ || is_due(job_.should_stop) || ceiling(rank) < wanted_.load())
      return std::nullopt;
    return ranking_.roll_at(rank);
  }

  Answer score(const Roll& roll) {
    Question question{.should_stop = job_.should_stop};
    if (const int wanted = wanted_; wanted != kAnyScore) question.at_least = wanted;
    return solvers_.local().solve(roll, question);
  }

  /// What `score` was asked depends on the threads' timing, so the grids come from a second search.
  void merge(const Answer& found) {
    nodes_ += found.nodes;
    stopped_ = stopped_ || found.stopped;
    if (job_.count && found.score && found.score >= best_grids_.score()) {
      if (found.score > best_grids_.score()) tied_rolls_.clear();
      tied_rolls_.emplace_back(found.plays.front().roll);
    }
    if (found.score >= best_grids_.wanted()) {
      const Answer ties = solvers_.local().solve(Roll(found.plays.front().roll),
                                                 job_.reaching(found.score, job_.max_grids));
      nodes_ += ties.nodes;
      stopped_ = stopped_ || ties.stopped;
      expect_agreement(ties.stopped || ties.score == found.score, "a roll has two optima");
      for (const Play& play : (ties.score == found.score ? ties : found).plays) {
        best_grids_.offer(Roll(play.roll), play.grid, *found.score);
      }
      wanted_ = job_.count ? *found.score : best_grids_.wanted();
    }
    if (stopped_) return;
    ++settled_;
    job_.report(
        {settled_, count_, best_grids_.score(), std::max(ceiling(settled_), best_grids_.score())});
  }

  Answer answer() {
    const std::optional<int> rest = ceiling(settled_);
    const std::optional<int> score = best_grids_.score();
    return {.score = score,
            .upper_bound = std::max(rest, score),
            .proved = rest <= score,
            .all_grids_listed = (!rest || rest < score) && !best_grids_.full(),
            .stopped = stopped_ || (settled_ < count_ && rest >= wanted_.load()),
            .plays = std::move(best_grids_).plays(),
            .nodes = nodes_};
  }

  void count_ties(Answer& found) const {
    TieCounter counter(job_, found.score.value_or(0));
    for (const Roll& roll : tied_rolls_) counter.add(roll);
    found.stopped = is_due(job_.should_stop);
    (found.stopped ? found.counted_so_far : found.count.emplace()) = counter.count;
  }

  static constexpr int kAnyScore = -kMaxDice * kMaxValue;

  const Job& job_;
  const Ranking& ranking_;
  const std::uint64_t count_;
  Workers<RollSolver> solvers_{job_.game, job_.trie, job_.switches};
  BestGrids best_grids_{job_.game.alphabet, job_.max_grids, job_.at_most.value_or(kAnyScore)};
  std::atomic<int> wanted_ = best_grids_.wanted();
  std::vector<Roll> tied_rolls_;  ///< Those with the best score, if the job counts grids.
  std::uint64_t settled_ = 0;     ///< The rolls before this rank are searched in full.
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace

Answer best_of_top(const Job& job, const Ranking& ranking, std::uint64_t count) {
  return TopSearch(job, ranking, count).run();
}

}  // namespace cubes
