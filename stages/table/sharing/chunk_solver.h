// Solves many similar rolls for less than it costs to solve each.
//
// First every roll gets a grid, nearly always from a neighbour (spreader.h). What remains is to
// prove that grid the best, or to find a better. Where it pays, one search does so for a whole
// family (sweeper.h). The other rolls are solved one by one, the greatest loss first, since a
// roll's optimum prunes the search of its neighbours that lose less (swaps.h).
#pragma once

#include <cstdint>
#include <span>

#include "table/optimum.h"
#include "table/sharing/shared_words.h"

namespace cubes {

/// Finds those optima that are unknown, unless it is stopped. Whenever it asks `should_stop`,
/// `optima` may be read. Returns the work, in nodes.
std::uint64_t solve_together(const SharedWords& words, std::span<const Roll> rolls,
                             std::span<Optimum> optima, const StopCheck& should_stop,
                             const Switches& switches = {});

}  // namespace cubes
