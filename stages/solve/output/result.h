// An answer, with all that is needed to show it.
#pragma once

#include <cstdint>
#include <optional>

#include "check/judge.h"
#include "common/cli/game_options.h"
#include "dict/dictionary.h"
#include "solve/jobs/maximum.h"

namespace cubes {

/// What an answer is the best of.
enum class Scope : std::uint8_t { kGame, kTop, kRoll };

/// How a score compares with the optimum of other throws.
struct Luck {
  double below = 0;  ///< The share of throws that allow less.
  double above = 0;
  double mean = 0;
};

struct Result {
  Verdict verdict(const Play& play) const {
    return judge(
        setup.game, [&](const Word& word) { return dictionary.trie.contains(word); }, play.grid,
        play.roll);
  }

  const Setup& setup;
  const Dictionary& dictionary;
  Scope scope = Scope::kGame;
  /// For any other scope than the game, only its answer is set.
  Maximum found{};
  std::uint64_t top = 0;  ///< For kTop: how many rolls.
  Roll roll{};            ///< For kRoll, as are the next two.
  std::optional<Grid> own_grid{};
  std::optional<Luck> luck{};
  double seconds = 0;
};

}  // namespace cubes
