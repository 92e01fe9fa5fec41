// The judge's faults in English.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/judge.h"
#include "common/setup/setup.h"

namespace cubes {

/// Its sentences have no full stop.
struct FaultText {
  std::string code;  ///< Such as "not_listed". Programs may rely on it.
  /// What the grid and the rules alone show: "GI (row 1, column 1, across) is not in the word
  /// list".
  std::string brief;
  std::string cure;
  /// The same as `brief`, but of a word that the list lacks it says what `cubes-dict --word` does.
  std::string cause = brief;
  /// The tiles at fault.
  std::vector<Cell> place{};
  /// For a word that the list lacks, the built-in lists that have it.
  std::optional<std::vector<std::string>> lists{};

  std::string text() const { return cause + "; " + cure; }
};

/// One for each of the verdict's faults.
std::vector<FaultText> fault_texts(const Verdict& verdict, const Setup& setup);

}  // namespace cubes
