// Findings for programs. Grids are written one by one, a line each.
#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include "common/game/error.h"
#include "solve/cli/findings.h"

namespace cubes {

inline constexpr int kResultsFormat = 1;

/// Without timings or work counts, so that it is the same on every run: the text of best.json.
void write_stored_json(const Findings& findings, Output& output);
/// With them.
void write_full_json(const Findings& findings, Output& output);

/// Whether that file is the best.json of a finished proof for the same question, under the same
/// terms.
bool holds_proved_answer(const std::string& path, const Findings& findings);

/// All that can be said of a run that was stopped before its game was loaded.
std::string json_without_game(bool lists_rolls);

/// For `--jsonl`: the answer to an input line, or its error, on one line.
void write_json_line(std::size_t line, const Findings& findings, Output& output);
std::string error_json_line(std::size_t line, const InputError& error);

// Rolls with a score and a grid each, as lines of TSV or as one JSON object.

/// How a list ended.
struct ListEnd {
  bool stopped = false;
  const std::exception* error = nullptr;  ///< What ended it, if that was a failure.
  /// For the best and the worst rolls; see Extremes for these four.
  bool proved = false;
  std::optional<std::size_t> settled{};
  std::optional<int> upper_bound{};
  std::optional<int> lower_bound{};
};

/// Gives the text piece by piece: the start, each row, and the end. TSV has only rows.
class RollList {
 public:
  /// `scope` is "rolls", "best" or "worst".
  RollList(const GameSetup& setup, std::string scope, bool json, bool counting);

  /// `loaded` is as in Findings.
  std::string start(const Setup* loaded) const;
  std::string row(const Hand& hand, const Answer& answer);
  std::string end(const ListEnd& end) const;

 private:
  const GameSetup& setup_;
  std::string scope_;
  bool json_;
  bool counting_;
  bool first_ = true;
};

}  // namespace cubes
