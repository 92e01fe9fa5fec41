// A question and its answer, with all that is needed to show them.
#pragma once

#include <chrono>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "check/judge.h"
#include "common/files/files.h"
#include "common/setup/setup.h"
#include "solve/core/stop.h"
#include "solve/question.h"
#include "solve/whole_game/whole_game.h"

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

// Text on its way to a file or to standard output, in bounded memory and bounded time.

class Output {
 public:
  Output(Sink sink, StopCheck should_stop)
      : sink_(std::move(sink)), should_stop_(std::move(should_stop)) {}

  void add(std::string_view text) {
    pending_ += text;
    if (pending_.size() < kPieceBytes) return;
    flush();
    late_ = is_due(should_stop_) && Clock::now() - start_ > kLeastTime;
  }
  void flush() {
    sink_(pending_);
    pending_.clear();
  }

  /// Asked before each item of a list: a million grids take seconds to write, which a run that
  /// must stop does not have. Every output gets a moment, and a short one is never cut.
  bool cuts_here() { return cut_ = late_; }
  bool was_cut() const { return cut_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t kPieceBytes = std::size_t{1} << 16;
  static constexpr std::chrono::milliseconds kLeastTime{250};

  Sink sink_;
  StopCheck should_stop_;
  std::string pending_;
  Clock::time_point start_ = Clock::now();
  bool late_ = false;
  bool cut_ = false;
};

}  // namespace cubes
