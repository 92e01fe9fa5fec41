#include "solve/jobs/top.h"

#include <algorithm>
#include <atomic>

#include "solve/core/best_grids.h"
#include "solve/jobs/in_order.h"
#include "solve/search/roll_solver.h"

namespace cubes {
namespace {

class TopSearch {
 public:
  TopSearch(const Job& job, const Ranking& ranking, std::uint64_t count)
      : job_(job), ranking_(ranking), count_(std::min(count, ranking.size())) {}

  Answer run() {
    std::uint64_t rank = 0;
    in_order([&] { return next(rank++); }, [&](const Roll& roll) { return score(roll); },
             [&](const Answer& found) { merge(found); });
    return answer();
  }

 private:
  /// No roll from that rank on scores more; none past the last roll.
  std::optional<int> ceiling(std::uint64_t rank) const {
    if (rank >= ranking_.size()) return std::nullopt;
    return 2 * value_of(ranking_.roll_at(rank), job_.game.values);
  }

  std::optional<Roll> next(std::uint64_t rank) const {
    if (rank >= count_ || is_due(job_.should_stop)) return std::nullopt;
    const Roll roll = ranking_.roll_at(rank);
    if (2 * value_of(roll, job_.game.values) < wanted_) return std::nullopt;
    return roll;
  }

  Answer score(const Roll& roll) {
    Query query{.should_stop = job_.should_stop};
    if (const int wanted = wanted_; wanted != kAnyScore) query.at_least = wanted;
    return solvers_.local().solve(roll, query);
  }

  /// What `score` was asked depends on the threads' timing, so the grids come from a second search.
  void merge(const Answer& found) {
    nodes_ += found.nodes;
    stopped_ = stopped_ || found.stopped;
    if (found.score >= best_grids_.wanted()) {
      const Answer ties = solvers_.local().solve(
          found.plays.front().roll, {job_.max_grids, job_.should_stop, found.score, found.score});
      nodes_ += ties.nodes;
      stopped_ = stopped_ || ties.stopped;
      for (const Play& play : (ties.score == found.score ? ties : found).plays) {
        best_grids_.offer(play.roll, play.grid, *found.score);
      }
      wanted_ = best_grids_.wanted();
    }
    if (stopped_) return;
    ++settled_;
    job_.report(
        {settled_, count_, best_grids_.score(), std::max(ceiling(settled_), best_grids_.score())});
  }

  Answer answer() const {
    const std::optional<int> rest = ceiling(settled_);
    Answer answer;
    answer.score = best_grids_.score();
    answer.upper_bound = std::max(rest, answer.score);
    answer.stopped = stopped_ || (settled_ < count_ && rest >= best_grids_.wanted());
    answer.proved = rest <= answer.score;
    answer.all_grids_listed = (!rest || rest < answer.score) && !best_grids_.full();
    answer.plays = best_grids_.plays();
    answer.nodes = nodes_;
    return answer;
  }

  static constexpr int kAnyScore = -kMaxDice * kMaxValue;

  const Job& job_;
  const Ranking& ranking_;
  const std::uint64_t count_;
  Workers<RollSolver> solvers_{[this] { return RollSolver(job_.game, job_.trie, job_.switches); }};
  BestGrids best_grids_{job_.game.alphabet, job_.max_grids, kAnyScore};
  std::atomic<int> wanted_ = kAnyScore;
  std::uint64_t settled_ = 0;  ///< The rolls before this rank are searched in full.
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace

Answer best_of_top(const Job& job, const Ranking& ranking, std::uint64_t count) {
  return TopSearch(job, ranking, count).run();
}

}  // namespace cubes
