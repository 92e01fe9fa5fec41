// Counts a task's steps, each an attempt to lay a word, and shares out those of a quick look.
#pragma once

#include <algorithm>
#include <cstdint>

#include "solve/search/task.h"

namespace cubes {

class StepLimit {
 public:
  explicit StepLimit(const Task& task) : should_stop_(task.should_stop), last_(task.max_steps) {}

  /// Counts one. False if the task is told to stop.
  bool take_step() {
    constexpr int kStepsPerCheck = 128;
    return ++steps_ % kStepsPerCheck != 0 || !is_due(should_stop_);
  }

  /// Explores one choice of a position, and returns whether steps are left for more. No choice gets
  /// more than a share of them, so that a quick look does not stay below one bad word.
  template <class Explore>
  bool give_share(const Explore& explore) {
    constexpr int kShares = 8;
    constexpr std::uint64_t kLeastShare = 200;
    const std::uint64_t last = last_;
    if (last != UINT64_MAX) {
      last_ = steps_ + std::max(kLeastShare, (last - std::min(last, steps_)) / kShares);
    }
    explore();
    last_ = last;
    if (steps_ <= last) return true;
    ran_out_ = true;
    return false;
  }

  bool has_steps() const { return steps_ <= last_; }
  /// Whether some position's choices were cut short.
  bool ran_out() const { return ran_out_; }

 private:
  const StopCheck& should_stop_;
  bool ran_out_ = false;
  std::uint64_t steps_ = 0;
  std::uint64_t last_;  ///< The last step that the current position may take.
};

}  // namespace cubes
