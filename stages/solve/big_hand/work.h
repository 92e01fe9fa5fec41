// Effort and chance, both of which come out the same on every machine.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>
#include "rolls/random_throws.h"
#include "solve/core/stop.h"

namespace cubes::big {

/// Counts work in steps, each about as dear as a move in the trie. No clock is read.
class Work {
 public:
  static constexpr std::uint64_t kEndless = UINT64_MAX / 2;

  explicit Work(StopCheck should_stop = {}) : should_stop_(std::move(should_stop)) {}

  void add(std::uint64_t steps) { done_ += steps; }
  std::uint64_t done() const { return done_; }
  bool stopped() const { return stopped_; }

  /// Whether the current share is used up, or the search is told to stop.
  bool over() {
    constexpr std::uint64_t kStepsPerCheck = 50'000;
    if (done_ >= last_check_ + kStepsPerCheck) {
      last_check_ = done_;
      stopped_ = is_due(should_stop_);
    }
    return stopped_ || done_ >= limit_;
  }

  /// Gives a task at most so many of the steps that are left.
  template <class Task>
  void share(std::uint64_t steps, const Task& task) {
    const std::uint64_t limit = std::exchange(limit_, std::min(limit_, done_ + steps));
    task();
    limit_ = limit;
  }

 private:
  std::uint64_t done_ = 0;
  std::uint64_t last_check_ = 0;
  std::uint64_t limit_ = kEndless;
  bool stopped_ = false;
  StopCheck should_stop_;
};

/// The standard library's distributions and shuffle differ between platforms. So does the order in
/// which operands are evaluated: never draw twice in one expression.
class Random {
 public:
  /// From 0 to n - 1.
  int below(std::uint64_t n) { return static_cast<int>((split_mix(0, draws_++) >> 32) * n >> 32); }
  bool one_in(int n) { return below(n) == 0; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }
  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t n = items.size(); n > 1; --n) std::swap(items[n - 1], items[below(n)]);
  }

 private:
  std::uint64_t draws_ = 0;
};

// Odds as whole numbers, which add up alike on every machine.

/// Roughly 16 times the logarithm to base 2, of a number from 1 to 2^27.
constexpr int log16(unsigned x) {
  const int whole = static_cast<int>(std::bit_width(x)) - 1;
  return 16 * whole + static_cast<int>((x << 4 >> whole) & 15);
}

}  // namespace cubes::big
