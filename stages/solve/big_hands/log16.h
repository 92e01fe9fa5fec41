// Odds as whole numbers, which add up alike on every machine.
#pragma once

#include <bit>

namespace cubes::big {

/// Roughly 16 times the logarithm to base 2, of a number from 1 to 2^27.
constexpr int log16(unsigned x) {
  const int whole = static_cast<int>(std::bit_width(x)) - 1;
  return 16 * whole + static_cast<int>((x << 4 >> whole) & 15);
}

}  // namespace cubes::big
