#include "solve/whole_game/whole_game.h"

#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "solve/core/best_grids.h"
#include "solve/whole_game/hill_climbing.h"

namespace cubes {
namespace {

/// The first grids with a score that none exceeds. The search runs on one thread, since which ties
/// come first would otherwise depend on the threads' timing.
Answer list_ties(const Job& job, int score, const Strategies& strategies, Rounds::Report report) {
  BestGrids ties(job.game.alphabet, job.max_grids, score);
  const GridSink sink{
      [&] { return ties.full() ? kNoGrid : score; },
      [&](const Roll& roll, const Grid& grid, int own) { ties.offer(roll, grid, own); }};
  Rounds rounds(job, strategies, std::move(report));
  Answer answer;
  if (rounds.ceiling() < score) return answer;
  answer.stopped =
      !tbb::task_arena(1).execute([&] { return rounds.search(score, sink, job.should_stop); });
  answer.score = ties.score();
  answer.plays = std::move(ties).plays();
  answer.nodes = rounds.nodes();
  return answer;
}

class MaximumSearch {
 public:
  MaximumSearch(const Job& job, const Strategies& strategies)
      : job_(job), strategies_(strategies) {}

  Answer run() {
    if (!job_.game.rules.needs_grid()) offer_the_empty_grid();
    lower_the_ceiling();
    if (!is_proved()) climb();
    Answer answer = conclude();
    if (!answer.stopped && !answer.all_grids_listed) list_in_order(answer);
    if (job_.count) count(answer);
    answer.check();
    answer.nodes = nodes_to_list_ + rounds_.nodes();
    answer.merged_letters = rounds_.merged_letters();
    answer.rounds = rounds_.rounds();
    return answer;
  }

 private:
  /// More ties than this are listed by a search of their own.
  static constexpr int kFewGrids = 256;

  /// None if no grid is left to offer.
  std::optional<int> ceiling() const {
    return rounds_.ceiling() < rounds_.floor() ? std::nullopt : std::optional(rounds_.ceiling());
  }
  bool is_proved() const { return ceiling() <= best_.score(); }

  void lower_the_ceiling() {
    while (wanted_ <= ceiling() && !stopped_) {
      const int target = rounds_.next_target(best_.score().value_or(-kNoGrid));
      stopped_ = !rounds_.search(target, keep_best(), job_.should_stop);
    }
  }

  /// It keeps a grid below the target too, which may shorten the next step.
  GridSink keep_best() {
    const auto offer = [this](const Roll& roll, const Grid& grid, int score) {
      if (score < wanted_) return;
      const std::scoped_lock lock(mutex_);
      best_.offer(roll, grid, score);
      wanted_ = best_.wanted() > ceiling() && best_.full() ? kNoGrid : best_.wanted();
    };
    return {[this] { return wanted_.load(); }, offer};
  }

  void report(std::uint64_t nodes) {
    const std::scoped_lock lock(mutex_);
    job_.report({nodes, {}, best_.score(), std::max(ceiling(), best_.score())});
  }

  void climb() {
    const Answer found = climb_to_a_good_roll(job_, start_);
    for (const Play& play : found.plays) best_.offer(Roll(play.roll), play.grid, *found.score);
  }

  void offer_the_empty_grid() {
    const Roll cheapest = cheapest_first(job_.game).holding(Roll()).first;
    best_.offer(cheapest, Grid(), -value_of(cheapest, job_.game.values));
    wanted_ = best_.wanted();
  }

  /// A list that may be cut comes from a new search, which gives the same one on any threads.
  void list_in_order(Answer& answer) {
    Answer ties = list_ties(job_, *answer.score, strategies_,
                            [&](std::uint64_t nodes) { report(rounds_.nodes() + nodes); });
    nodes_to_list_ = ties.nodes;
    answer.stopped = ties.stopped;
    expect_agreement(
        ties.stopped || (ties.score == answer.score && ties.plays.size() >= answer.plays.size()),
        "two searches found different best grids");
    if (ties.plays.size() >= answer.plays.size()) answer.plays = std::move(ties.plays);
    answer.all_grids_listed = !answer.stopped && std::ssize(answer.plays) < job_.max_grids;
  }

  Answer conclude() {
    Answer answer{.score = best_.score(), .stopped = stopped_};
    answer.upper_bound = stopped_ ? std::max(answer.score, ceiling()) : answer.score;
    answer.proved = answer.upper_bound == answer.score;
    answer.all_grids_listed = !stopped_ && !best_.full();
    answer.plays = std::move(best_).plays();  // its score stays, for the reports of a count
    return answer;
  }

  void count(Answer& answer) {
    if (answer.all_grids_listed) answer.count = answer.grids_listed();
    if (answer.all_grids_listed || answer.stopped) return;
    const int score = *answer.score;
    std::atomic<std::uint64_t> counted = 0;
    const auto tally = [&](const Roll& /*roll*/, const Grid& /*grid*/, int own) {
      expect_agreement(own <= score, "a grid scores more than the maximum");
      counted += static_cast<int>(own == score);
    };
    rounds_.revisit(score, {[score] { return score; }, tally, true});
    answer.stopped = is_due(job_.should_stop);
    (answer.stopped ? answer.counted_so_far : answer.count.emplace()) = counted;
  }

  const Job& job_;
  const Strategies& strategies_;
  const ClimbClock::time_point start_ = ClimbClock::now();
  Rounds rounds_{job_, strategies_,
                 [this](std::uint64_t nodes) { report(nodes + nodes_to_list_); }};
  std::mutex mutex_;
  BestGrids best_{job_.game.alphabet, std::min(job_.max_grids, kFewGrids), rounds_.floor()};
  std::atomic<int> wanted_ = best_.wanted();
  std::uint64_t nodes_to_list_ = 0;
  bool stopped_ = false;
};

}  // namespace

Answer find_maximum(const Job& job, const Strategies& strategies) {
  if (job.at_most) return list_ties(job, *job.at_most, strategies, [](std::uint64_t /*nodes*/) {});
  return MaximumSearch(job, strategies).run();
}

}  // namespace cubes
