// The distribution of the optimum, estimated from random throws.
#pragma once

#include <cstdint>

#include "solve/core/question.h"
#include "table/distribution.h"

namespace cubes {

/// Solves the first `count` throws of a seed, or as many of them as it can before it is stopped.
/// Each throw counts as one roll.
Distribution sample(const Job& job, std::uint64_t count, std::uint64_t seed);

/// An estimate, with its 95% confidence interval.
struct Estimate {
  double value;
  double low;
  double high;
};

/// By the normal approximation, which needs two throws with a solution; with one, the interval is
/// not a number.
Estimate estimate_mean(const Distribution& sample);
/// Wilson's interval, which also holds near 0 and 1.
Estimate estimate_share(std::uint64_t part, std::uint64_t whole);
/// Between two order statistics, so whatever the distribution's shape.
Estimate estimate_percentile(const Distribution& sample, int percent);

}  // namespace cubes
