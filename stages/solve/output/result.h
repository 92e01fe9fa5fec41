// An answer, with all that is needed to show it.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "check/judge.h"
#include "setup/setup.h"
#include "solve/jobs/maximum.h"

namespace cubes {

/// What an answer is the best of.
enum class Scope : std::uint8_t { kGame, kTop, kRoll };

/// How a score compares with the optima of a sample of throws.
struct SampleComparison {
  std::uint64_t throws = 0;
  double below = 0;  ///< The share of them that allow less.
  double above = 0;
  double mean = 0;
};

struct Result {
  /// The verdict on `own_grid`.
  Verdict own_verdict() const;

  const GameSetup& setup;
  /// The same with its word list; null if the time limit passed before that was loaded.
  const Setup* loaded = nullptr;
  Scope scope = Scope::kGame;
  /// For any other scope than the game, only its answer is set.
  Maximum found{};
  bool counting = false;  ///< A count was asked for.
  std::uint64_t top = 0;  ///< For kTop: how many rolls.
  Roll roll{};            ///< For kRoll, as are the next two.
  std::optional<Grid> own_grid{};
  std::optional<SampleComparison> comparison{};
  double seconds = 0;
};

/// The words, scores and unused tiles of a grid that the search found.
Verdict describe(const Play& play, const Game& game);

/// `rules` and `inputs`. If nothing is `loaded`, the word list's members are null.
nlohmann::ordered_json known_terms(const GameSetup& setup, const Setup* loaded);

}  // namespace cubes
