// Rolls with a score and a grid each, as lines of TSV or as one JSON object.
#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>

#include "solve/output/findings.h"

namespace cubes {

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
