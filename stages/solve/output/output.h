// Text on its way to a file or to standard output, in bounded memory and bounded time.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <utility>

#include "common/files/files.h"
#include "solve/core/stop.h"

namespace cubes {

class Output {
 public:
  Output(Sink sink, StopCheck should_stop)
      : sink_(std::move(sink)), should_stop_(std::move(should_stop)) {}

  void add(std::string_view text) {
    pending_ += text;
    if (pending_.size() < kPieceBytes) return;
    flush();
    late_ = is_due(should_stop_) && Clock::now() - start_ > kLeastTime;
  }
  void flush() {
    sink_(pending_);
    pending_.clear();
  }

  /// Asked before each item of a list: a million grids take seconds to write, which a run that
  /// must stop does not have. Every output gets a moment, and a short one is never cut.
  bool cuts_here() { return cut_ = late_; }
  bool was_cut() const { return cut_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t kPieceBytes = std::size_t{1} << 16;
  static constexpr std::chrono::milliseconds kLeastTime{250};

  Sink sink_;
  StopCheck should_stop_;
  std::string pending_;
  Clock::time_point start_ = Clock::now();
  bool late_ = false;
  bool cut_ = false;
};

}  // namespace cubes
