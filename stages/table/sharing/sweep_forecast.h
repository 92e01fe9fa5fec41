// Guesses whether sweeping a family is less work than proving its rolls one by one. It decides
// speed, never an answer. Work is counted in nodes, so the choices are the same on every machine.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>

#include "table/sharing/chunk_state.h"

namespace cubes {

/// The most work that the next sweep may take; none if it is not worth trying. `proof` is the work
/// of solving one roll alone, and `last` that of the sweep whose allowance was one less.
inline std::optional<std::uint64_t> work_limit_for_sweep(std::span<const std::uint32_t> family,
                                                         const ChunkState& state, int allowance,
                                                         double proof, double last) {
  constexpr double kGrowth = 2.5;       // of a sweep's work, from one allowance to the next
  constexpr double kPerEasyRoll = 1e3;  // a roll with a grid within the allowance has many
  constexpr double kLeast = 5e3;
  constexpr double kMost = 1e7;  // a few seconds, so that a killed run loses little
  double saved = 0;
  double easy = 0;
  for (const std::uint32_t roll : family) {
    // A roll with a greater loss may have a better grid, or be solved by a later sweep.
    const int beyond = std::clamp(state.loss(roll) - allowance - 1, 0, 3);
    if (state.is_unsolved(roll) && state.loss(roll) != kNoGrid)
      saved += proof * std::pow(0.2, beyond);
    if (state.loss(roll) <= allowance) ++easy;
  }
  const double expected = std::max({kGrowth * last, kPerEasyRoll * easy, kLeast});
  if (expected > std::min(saved / 2, kMost)) return std::nullopt;
  return static_cast<std::uint64_t>(std::min(saved, 2 * kMost));
}

}  // namespace cubes
