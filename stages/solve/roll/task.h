// One question to the search.
#pragma once

#include <absl/functional/function_ref.h>
#include <algorithm>
#include <cstdint>
#include <functional>
#include "common/words/word_subset.h"
#include "solve/bounds/agreement.h"
#include "solve/bounds/swaps.h"
#include "solve/core/stop.h"
#include "solve/roll/group.h"

namespace cubes {

/// Whether a word is rare.
using IsRare = std::function<bool(const Word&)>;

/// Searches one branch, with this budget and slack. Task::kEnough ends the task instead.
using Explore = absl::FunctionRef<void(int budget, int slack)>;

/// Lay exactly the tiles of `selection`, in every way whose singles are worth at most `budget`.
struct Task {
  static constexpr int kEnough = -1;

  Subrack selection = 0;
  int budget = 0;
  /// Sees each grid with its loss. It returns the budget from then on, which must not grow;
  /// kEnough ends the task.
  std::function<int(const Grid&, int loss)> visit{};
  StopCheck should_stop{};
  TrueLetters true_letters{};            ///< If the words are merged.
  const RuledOutSwaps* swaps = nullptr;  ///< If similar rolls are solved; not with merged words.
  /// Each grid is visited once, and its transpose not at all. Otherwise some are visited again.
  /// With kept tiles, a transpose is another grid.
  bool once = false;

  /// If set, only grids with at most `most_rare` rare words are visited.
  const IsRare* is_rare = nullptr;
  int most_rare = kMaxDice;

  /// If set, these words are tried last; or with `without_avoided`, hardly ever.
  const WordSubset* avoided = nullptr;
  bool without_avoided = false;
  /// With kept tiles: a grid may leave tiles of the selection over. The bounds on the loss then
  /// hold only for a budget of twice the selection's value, so this asks whether there is any grid
  /// at all.
  bool may_leave_tiles = false;

  /// Grids with more crossings are not visited. Only for words of three letters or more.
  int most_crossings = kMaxDice;

  /// Where few tiles are left, and trying costs little, also look for one grid that exceeds the
  /// budget by this much. If the task finds no other, that one may save the next task.
  int slack = 0;

  /// If not empty, lay each of these parts of `selection` instead; see group.h. They have some tile
  /// in common, and none is kept.
  std::span<const Omission> group{};

  /// If set, these share the task once it is slow; see scouts.h. Any of them may then ask
  /// `should_stop`, one at a time. With `once`, they all visit.
  const Threads* threads = nullptr;
  /// If set, this is asked at each branch: a position with its first few words, or a finished one
  /// with fewer. Every search for the task meets the same branches in the same order.
  std::function<void(const Explore&)> take_branch{};

  /// Limits for a quick look, which may miss grids.
  std::uint64_t max_steps = UINT64_MAX;
  int max_singles = kMaxDice;
  int max_length = kMaxDice;

  /// The group, or else the whole selection.
  std::span<const Omission> selections() const {
    static constexpr Omission kNothing{};
    return group.empty() ? std::span(&kNothing, 1) : group;
  }
  bool tries_all_blanks(const Switches& switches) const {
    return !group.empty() || switches.off(Bound::kBlanks);
  }
  bool is_merged() const { return !true_letters.sets.empty(); }
};

// Counts a task's steps, each an attempt to lay a word, and shares out those of a quick look.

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
