// A question and its answer, with all that is needed to show them.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <vector>

#include "check/verdict.h"
#include "setup/setup.h"
#include "solve/advice/question.h"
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

struct Findings {
  const Answer& answer() const { return advice.answer; }
  /// For kRoll: the judge's verdict on a grid that is laid from the hand.
  Verdict verdict_on(const Grid& grid) const;

  const GameSetup& setup;
  /// The same with its word list; null if the run was stopped before that was loaded.
  const Setup* loaded = nullptr;
  Scope scope = Scope::kGame;
  Question question{};
  Advice advice{};
  double seconds = 0;

  // For kRoll.
  std::optional<Grid> own_grid{};
  std::optional<SampleComparison> comparison{};
  // For kTop: how many rolls.
  std::uint64_t top = 0;
  // For kGame: how it was searched.
  std::vector<std::vector<Letter>> merged_letters{};
  std::vector<Round> rounds{};
};

/// `rules` and `inputs`. If nothing is `loaded`, the word list's members are null.
nlohmann::ordered_json known_terms(const GameSetup& setup, const Setup* loaded);

}  // namespace cubes
