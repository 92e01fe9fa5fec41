// What every search over many rolls is given.
#pragma once

#include <optional>

#include "common/game/game.h"
#include "dict/trie.h"
#include "solve/core/progress.h"
#include "solve/core/stop.h"
#include "solve/core/switches.h"

namespace cubes {

struct Job {
  const Game& game;
  const Trie& trie;
  /// As in Query.
  int max_grids = 1;
  StopCheck should_stop{};
  /// Called often, from one thread at a time.
  ProgressReport report = [](const Progress& /*progress*/) {};
  Switches switches{};
  /// As in Query.
  bool count = false;
  /// A promise that no grid scores more. Only grids that reach it are then sought, and only the
  /// answer's `score`, `plays`, `stopped` and `nodes` mean anything.
  std::optional<int> score{};
};

}  // namespace cubes
