// How a throw compares with the sample of throws that comes with the programs.
#pragma once

#include <optional>
#include <string>

#include "solve/output/result.h"

namespace cubes {

/// None unless the result is the proved optimum of a throw, and a sample that was made under the
/// same terms is in the programs' share folder.
std::optional<SampleComparison> compare_with_sample(const Result& result);

/// A sentence. A sample cannot show that a share is 0 or 100%, so neither is ever printed.
std::string comparison_text(const SampleComparison& comparison);

}  // namespace cubes
