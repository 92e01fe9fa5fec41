// The one engine for a whole game: rounds that lower a ceiling. It serves the maximum, the count of
// its grids, and the best rolls. See docs/whole-game.md.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>
#include "solve/whole_game/strategy.h"

namespace cubes {

// Strategies take turns, by what each has been measured to cost.
//
// A strategy's handicap is the work that it has done, times the work that it seems to have left in
// the round. The one with the lower handicap runs, until its own is several times the other's. So
// one that seems ten times as slow gets about a tenth of the work, and a wrong guess is made good.

struct TimedStrategy {
  explicit TimedStrategy(std::unique_ptr<Strategy> own)
      : strategy(std::move(own)), spent(strategy->set_up_work()), left(strategy->likely_work()) {}

  double handicap() const { return weight() * spent * left; }
  /// Estimates are rough, so it also counts against one that it has lost the last rounds.
  double weight() const { return 1 << std::min(rounds_lost, 3); }

  std::unique_ptr<Strategy> strategy;
  Cost spent;           ///< In all rounds.
  Cost left;            ///< As it seemed when its last turn ended.
  int rounds_lost = 0;  ///< In a row.
  /// Of the current round: the work on its cases, and what they came to.
  Cost in_round = 0;
  std::uint64_t searched = 0;
  std::uint64_t survivors = 0;
};

/// Counts the work of one turn, on all threads, and books it when the turn ends.
class Turn {
 public:
  Turn(TimedStrategy& timed, double most_handicap)
      : timed_(timed), most_handicap_(most_handicap / timed.weight()) {}
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    timed_.left = work_left(work_);
    timed_.spent += static_cast<Cost>(work_);
    if (cases_left_ >= 0) timed_.in_round += static_cast<Cost>(work_ - preparing_);
    timed_.searched = searched_;
  }

  /// Counts one unit of work. Once it says true, it keeps saying so.
  bool is_over() {
    const std::uint64_t work = ++work_;
    if ((timed_.spent + static_cast<Cost>(work)) * work_left(work) > most_handicap_) {
      over_ = true;
    }
    return over_;
  }

  void start_cases(std::size_t count) {
    cases_left_ = static_cast<std::int64_t>(count);
    preparing_ = work_;
  }
  void finish_case(std::size_t left, std::size_t survivors) {
    cases_left_ = static_cast<std::int64_t>(left);
    ++searched_;
    timed_.survivors += survivors;
  }

 private:
  Cost work_left(std::uint64_t work) const {
    constexpr int kSearchPerListing = 10;
    if (cases_left_ < 0) return static_cast<Cost>(work * kSearchPerListing);
    const Cost on_cases = timed_.in_round + static_cast<Cost>(work - preparing_);
    const auto begun = static_cast<double>(searched_ + 1);
    const double share = begun / (begun + static_cast<double>(cases_left_));
    return on_cases / timed_.strategy->share_of_work(share) - on_cases;
  }

  TimedStrategy& timed_;
  const double most_handicap_;
  std::atomic<std::uint64_t> work_ = 0;
  std::uint64_t preparing_ = 0;                ///< The part of that before the cases were listed.
  std::atomic<std::int64_t> cases_left_ = -1;  ///< Negative until then.
  std::atomic<std::uint64_t> searched_ = timed_.searched;
  std::atomic<bool> over_ = false;
};

class Rounds {
 public:
  /// Hears of the nodes so far, from one thread at a time.
  using Report = std::function<void(std::uint64_t nodes)>;

  Rounds(const Job& job, const Strategies& strategies, Report report);

  /// No grid that is the best of its roll scores less.
  int floor() const { return floor_; }
  /// Each wanted grid that scores more has been offered. Below `floor` once all have.
  int ceiling() const { return ceiling_; }
  /// A target from `least` to the ceiling, whose round will take several times as long as the last.
  int next_target(int least) const;

  /// Offers the wanted grids that reach the target, and so lowers the ceiling below it. Targets
  /// must not rise. Each case gets a copy of the sink, on any thread. False if it is stopped;
  /// another call then goes on with the cases that are not finished.
  bool search(int target, const GridSink& sink, const StopCheck& should_stop);
  /// After a search: offers the grids that reach a score again, each from just one case.
  void revisit(int score, const GridSink& sink);

  const std::vector<Round>& rounds() const { return rounds_; }
  /// Those of the last round.
  const std::vector<std::vector<Letter>>& merged_letters() const { return merged_letters_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  bool take_turn(TimedStrategy& timed, double most_handicap, const GridSink& sink,
                 const StopCheck& should_stop);
  void start_round(int target);
  void finish_round(TimedStrategy& winner);

  const Job& job_;
  const Report report_;
  const Playable playable_{job_.game, job_.trie, job_.switches};
  const int floor_;
  int ceiling_ = playable_.ceiling().value_or(floor_ - 1);
  int target_ = kNoGrid;
  std::vector<TimedStrategy> strategies_;
  TimedStrategy* winner_ = nullptr;  ///< Of the last round.
  std::vector<Round> rounds_;
  std::vector<double> nodes_after_;  ///< In all, after each round.
  std::vector<std::vector<Letter>> merged_letters_;
  std::uint64_t nodes_ = 0;
};

}  // namespace cubes
