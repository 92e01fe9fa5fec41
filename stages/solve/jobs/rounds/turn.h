// Strategies take turns, by what each has been measured to cost.
//
// A strategy's handicap is the work that it has done, times the work that it seems to have left in
// the round. The one with the lower handicap runs, until its own is several times the other's. So
// one that seems ten times as slow gets about a tenth of the work, and a wrong guess is made good.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>

#include "solve/jobs/rounds/strategy.h"

namespace cubes {

struct Contestant {
  explicit Contestant(std::unique_ptr<Strategy> own)
      : strategy(std::move(own)), spent(strategy->set_up_work()), left(strategy->likely_work()) {}

  double handicap() const { return weight() * spent * left; }
  /// Estimates are rough, so it also counts against one that it has lost the last rounds.
  double weight() const { return 1 << std::min(rounds_lost, 3); }

  std::unique_ptr<Strategy> strategy;
  Work spent;           ///< In all rounds.
  Work left;            ///< As it seemed when its last turn ended.
  int rounds_lost = 0;  ///< In a row.
  /// Of the current round: the work on its cases, and what they came to.
  Work in_round = 0;
  std::uint64_t searched = 0;
  std::uint64_t survivors = 0;
};

/// Counts the work of one turn, on all threads, and books it when the turn ends.
class Turn {
 public:
  Turn(Contestant& contestant, double most_handicap)
      : contestant_(contestant), most_handicap_(most_handicap / contestant.weight()) {}
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    contestant_.left = work_left(work_);
    contestant_.spent += static_cast<Work>(work_);
    if (cases_left_ >= 0) contestant_.in_round += static_cast<Work>(work_ - preparing_);
    contestant_.searched = searched_;
  }

  /// Counts one unit of work. Once it says true, it keeps saying so.
  bool is_over() {
    const std::uint64_t work = ++work_;
    if ((contestant_.spent + static_cast<Work>(work)) * work_left(work) > most_handicap_) {
      over_ = true;
    }
    return over_;
  }

  void start_cases(std::size_t count) {
    cases_left_ = static_cast<std::int64_t>(count);
    preparing_ = work_;
  }
  void finish_case(std::size_t left, bool survived) {
    cases_left_ = static_cast<std::int64_t>(left);
    ++searched_;
    contestant_.survivors += static_cast<int>(survived);
  }

 private:
  Work work_left(std::uint64_t work) const {
    constexpr int kSearchPerListing = 10;
    if (cases_left_ < 0) return static_cast<Work>(work * kSearchPerListing);
    const Work on_cases = contestant_.in_round + static_cast<Work>(work - preparing_);
    const auto begun = static_cast<double>(searched_ + 1);
    const double share = begun / (begun + static_cast<double>(cases_left_));
    return on_cases / contestant_.strategy->share_of_work(share) - on_cases;
  }

  Contestant& contestant_;
  const double most_handicap_;
  std::atomic<std::uint64_t> work_ = 0;
  std::uint64_t preparing_ = 0;                ///< The part of that before the cases were listed.
  std::atomic<std::int64_t> cases_left_ = -1;  ///< Negative until then.
  std::atomic<std::uint64_t> searched_ = contestant_.searched;
  std::atomic<bool> over_ = false;
};

}  // namespace cubes
