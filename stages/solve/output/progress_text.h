// How far a search has come, in words.
#pragma once

#include <string>

#include "solve/core/progress.h"

namespace cubes {

struct ProgressTerms {
  std::string unit;  ///< What a job counts, such as "rolls".
  std::string
      subject{};  ///< The score that its bounds close in on, such as "the maximum"; or none.
};

/// Such as "1,200 positions; the maximum lies between 97 and 104".
std::string describe(const Progress& progress, const ProgressTerms& terms);

}  // namespace cubes
