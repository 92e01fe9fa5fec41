// What every search over many rolls is given.
#pragma once

#include <optional>

#include "common/game/game.h"
#include "common/words/trie.h"
#include "solve/core/stop.h"
#include "solve/core/switches.h"

namespace cubes {

struct Job {
  const Game& game;
  const Trie& trie;
  /// As in RollQuery.
  int max_grids = 1;
  StopCheck should_stop{};
  /// Called often, from one thread at a time.
  ProgressReport report = [](const Progress& /*progress*/) {};
  Switches switches{};
  /// As in RollQuery.
  bool count = false;
  /// A promise that no grid scores more. Only grids that reach it are then sought, and only the
  /// answer's `score`, `plays`, `stopped` and `nodes` mean anything.
  std::optional<int> score{};
};

}  // namespace cubes
