// Findings for people.
#pragma once

#include <optional>
#include <string>
#include "solve/cli/findings.h"
#include "solve/core/stop.h"

namespace cubes {

/// The same on every run: the text of best.txt. A game without values shows no score.
void write_text(const Findings& findings, Output& output);

/// What goes with an answer of `--top` that is not proved.
inline constexpr const char* kMaximumNeedsNoTop =
    "Without --top, cubes-solve searches every roll and proves the maximum.";

// How far a search has come, in words.

struct ProgressLabels {
  std::string unit;  ///< What a job counts, such as "rolls".
  std::string
      subject{};  ///< The score that its bounds close in on, such as "the maximum"; or none.
};

/// Such as "1,200 positions; the maximum lies between 97 and 104".
std::string describe(const Progress& progress, const ProgressLabels& labels);

// How a throw compares with the sample of throws that comes with the programs.

/// None unless the answer is the proved optimum of a throw with no tile kept, and a sample that was
/// made under the same terms is in the programs' share folder.
std::optional<SampleComparison> compare_with_sample(const Findings& findings);

/// A sentence. A sample cannot show that a share is 0 or 100%, so neither is ever printed.
std::string comparison_text(const SampleComparison& comparison);

}  // namespace cubes
