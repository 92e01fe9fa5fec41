// What every search over many rolls is given.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "common/game/game.h"
#include "dict/trie.h"
#include "solve/bounds/switches.h"
#include "solve/search/stop.h"

namespace cubes {

struct Progress {
  std::uint64_t done = 0;  ///< Rolls, or families of the current round.
  std::optional<std::uint64_t> total{};
  std::optional<int> best{};
  std::optional<int> upper_bound{};
};

struct Job {
  const Game& game;
  const Trie& trie;
  /// As in Query.
  int max_grids = 1;
  StopCheck should_stop{};
  /// Called often, from one thread at a time.
  std::function<void(const Progress&)> report = [](const Progress& /*progress*/) {};
  Switches switches{};
};

}  // namespace cubes
