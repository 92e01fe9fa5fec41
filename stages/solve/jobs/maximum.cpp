#include "solve/jobs/maximum.h"

#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "solve/core/best_grids.h"
#include "solve/jobs/climbing/good_roll.h"

namespace cubes {
namespace {

class MaximumSearch {
 public:
  MaximumSearch(const Job& job, const Strategies& strategies)
      : job_(job), strategies_(strategies) {}

  Maximum run() {
    if (!job_.game.rules.needs_grid()) offer_the_empty_grid();
    lower_the_ceiling();
    if (!is_proved()) climb();
    if (!stopped_ && best_.full()) list_in_order();
    Answer answer = conclude();
    if (job_.count) count(answer);
    answer.nodes = nodes_to_list_ + rounds_.nodes();
    return {std::move(answer), rounds_.merged_letters(), rounds_.rounds()};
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
    return {[this] { return wanted_.load(); }, offer, false, true};
  }

  void report(std::uint64_t nodes) {
    const std::scoped_lock lock(mutex_);
    job_.report({nodes, {}, best_.score(), std::max(ceiling(), best_.score())});
  }

  void climb() {
    const Answer found = climb_to_a_good_roll(job_, start_);
    for (const Play& play : found.plays) best_.offer(play.roll.roll(), play.grid, *found.score);
  }

  void offer_the_empty_grid() {
    const Roll cheapest = *Completion(job_.game)(Roll());
    best_.offer(cheapest, Grid(), -value_of(cheapest, job_.game.values));
    wanted_ = best_.wanted();
  }

  /// Which ties came first depends on the threads' timing. So a list that may be cut comes from a
  /// new search for just that score, on one thread.
  void list_in_order() {
    const int score = *best_.score();
    BestGrids ties(job_.game.alphabet, job_.max_grids, score);
    const GridSink sink{
        [&] { return ties.full() ? kNoGrid : score; },
        [&](const Roll& roll, const Grid& grid, int own) { ties.offer(roll, grid, own); }, false,
        true};
    Rounds again(job_, strategies_, [&](std::uint64_t nodes) { report(rounds_.nodes() + nodes); });
    stopped_ =
        !tbb::task_arena(1).execute([&] { return again.search(score, sink, job_.should_stop); });
    nodes_to_list_ = again.nodes();
    if (stopped_) ties.take_over(std::move(best_));
    best_ = std::move(ties);
  }

  Answer conclude() {
    Answer answer;
    answer.score = best_.score();
    answer.stopped = stopped_;
    answer.upper_bound = stopped_ ? std::max(answer.score, ceiling()) : answer.score;
    answer.proved = answer.upper_bound == answer.score;
    answer.all_grids_listed = !stopped_ && !best_.full();
    answer.plays = std::move(best_).plays();  // its score stays, for the reports of a count
    return answer;
  }

  void count(Answer& answer) {
    const std::uint64_t listed = std::count_if(answer.plays.begin(), answer.plays.end(),
                                               [](const Play& play) { return !play.grid.empty(); });
    std::atomic<std::uint64_t> counted = 0;
    if (!answer.all_grids_listed && !answer.stopped) {
      const int score = *answer.score;
      const auto tally = [&](const Roll& /*roll*/, const Grid& /*grid*/, int own) {
        counted += static_cast<int>(own == score);
      };
      rounds_.revisit(score, {[score] { return score; }, tally, true, true});
      answer.stopped = is_due(job_.should_stop);
    }
    const std::uint64_t most = std::max(listed, counted.load());
    if (answer.stopped) {
      answer.counted_so_far = most;
    } else {
      answer.count = most;
    }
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

Maximum find_maximum(const Job& job, const Strategies& strategies) {
  return MaximumSearch(job, strategies).run();
}

}  // namespace cubes
