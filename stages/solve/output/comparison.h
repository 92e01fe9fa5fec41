// How a throw compares with the sample of throws that comes with the programs.
#pragma once

#include <optional>
#include <string>

#include "solve/output/findings.h"

namespace cubes {

/// None unless the answer is the proved optimum of a throw with no tile kept, and a sample that was
/// made under the same terms is in the programs' share folder.
std::optional<SampleComparison> compare_with_sample(const Findings& findings);

/// A sentence. A sample cannot show that a share is 0 or 100%, so neither is ever printed.
std::string comparison_text(const SampleComparison& comparison);

}  // namespace cubes
