// One question to the search.
#pragma once

#include <cstdint>
#include <functional>

#include "common/game/grid.h"
#include "dict/word_subset.h"
#include "solve/bounds/agreement.h"
#include "solve/bounds/swaps.h"
#include "solve/core/rack.h"
#include "solve/core/stop.h"

namespace cubes {

/// Whether a word is rare.
using IsRare = std::function<bool(const Word&)>;

/// Lay exactly the tiles of `hand`, in every way whose singles are worth at most `budget`.
struct Task {
  static constexpr int kEnough = -1;

  Subrack hand = 0;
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
  /// With kept tiles: a grid may leave tiles of the hand over. The bounds on the loss then hold
  /// only for a budget of twice the hand's value, so this asks whether there is any grid at all.
  bool may_leave_tiles = false;

  /// Grids with more crossings are not visited. Only for words of three letters or more.
  int most_crossings = kMaxDice;

  /// Where few tiles are left, and trying costs little, also look for one grid that exceeds the
  /// budget by this much. If the task finds no other, that one may save the next task.
  int slack = 0;

  /// Limits for a quick look, which may miss grids.
  std::uint64_t max_steps = UINT64_MAX;
  int max_singles = kMaxDice;
  int max_length = kMaxDice;
};

}  // namespace cubes
