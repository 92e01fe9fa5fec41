// The cases that a turn has still to search, and their order.
//
// The highest bounds come first. But a case with a grid as good as any so far is followed by its
// neighbours, so that the round climbs to the best score early, and then prunes by it. They would
// all have to be searched anyway, so the climb costs little.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "solve/jobs/rounds/strategy.h"

namespace cubes {

/// Safe to use from many threads.
class Agenda {
 public:
  /// `wanted` gives the least score of interest, which is the target or more.
  Agenda(Strategy& strategy, int target, std::function<int()> wanted)
      : strategy_(strategy), target_(target), wanted_(std::move(wanted)) {
    for (std::size_t number = taken_.size(); number-- > 0;) {
      const Strategy::Case& one = strategy.cases[number];
      if (is_open(one)) waiting_.push_back({number, one.bound});
    }
    std::stable_sort(waiting_.begin(), waiting_.end(), has_lower_bound);
  }

  /// About how many are still to be taken.
  std::size_t left() const {
    const std::scoped_lock lock(mutex_);
    return waiting_.end() -
           std::lower_bound(waiting_.begin(), waiting_.end(), Entry{0, wanted_()}, has_lower_bound);
  }

  std::optional<std::size_t> next() {
    const std::scoped_lock lock(mutex_);
    while (!promising_.empty() || !waiting_.empty()) {
      std::vector<Entry>& first = promising_.empty() ? waiting_ : promising_;
      const std::size_t number = first.back().number;
      first.pop_back();
      if (taken_[number] || !is_open(strategy_.cases[number])) continue;
      taken_[number] = true;
      return number;
    }
    return std::nullopt;
  }

  /// The case has been searched in full, and `best` is the most that its offered grids scored.
  void finish(std::size_t number, int best) {
    const std::scoped_lock lock(mutex_);
    Strategy::Case& one = strategy_.cases[number];
    one = {std::min(one.bound, std::max(best, wanted_() - 1)), target_};
    if (best < best_) return;
    best_ = best;
    std::vector<std::size_t> neighbours = strategy_.neighbours(number);
    std::reverse(neighbours.begin(), neighbours.end());
    for (const std::size_t other : neighbours) {
      promising_.push_back({other, strategy_.cases[other].bound});
    }
  }

  bool is_done() const {
    return std::none_of(strategy_.cases.begin(), strategy_.cases.end(),
                        [this](const Strategy::Case& one) { return is_open(one); });
  }

 private:
  struct Entry {
    std::size_t number;
    int bound;
  };
  static bool has_lower_bound(const Entry& a, const Entry& b) { return a.bound < b.bound; }

  bool is_open(const Strategy::Case& one) const {
    return one.searched_for > target_ && one.bound >= wanted_();
  }

  Strategy& strategy_;
  const int target_;
  const std::function<int()> wanted_;
  mutable std::mutex mutex_;
  std::vector<bool> taken_ = std::vector<bool>(strategy_.cases.size());
  std::vector<Entry> waiting_;  ///< The next one is last; likewise below.
  std::vector<Entry> promising_;
  int best_ = target_;
};

}  // namespace cubes
