// Choosing the unused tiles. What remains of the roll is a hand, all of which must be laid.
#pragma once

#include <algorithm>
#include <climits>
#include <functional>

#include "solve/search/hand_solver.h"

namespace cubes {

/// The hands of the solver's roll that could lose no more than an allowance.
class Hands {
 public:
  /// Gets a hand and the loss for its unused tiles; returns whether to go on.
  using Visitor = std::function<bool(Subrack hand, int penalty)>;

  /// Visits them, the fullest first. If it visits them all, it returns the least loss above the
  /// allowance that any grid could have.
  static int visit(HandSolver& solver, int allowance, const Visitor& visitor) {
    Hands hands(solver, allowance, visitor);
    hands.choose(0, solver.rack().all(), 0);
    return hands.next_;
  }

 private:
  Hands(HandSolver& solver, int allowance, const Visitor& visitor)
      : solver_(solver),
        allowance_(allowance),
        visitor_(visitor),
        counted_(solver.counted_loss(solver.rack().all())) {}

  bool choose(std::size_t kind, Subrack hand, int penalty) {
    // An unused tile may be one of the singles that the counting bound has charged for.
    if (const int least = std::max(penalty, counted_ + penalty - penalty / kUnusedFactor);
        least > allowance_) {
      next_ = std::min(next_, least);
      return true;
    }
    if (kind == solver_.rack().kinds().size() || solver_.game().rules.use_all) {
      if (hand == 0) return true;
      next_ = std::min(next_, std::max(penalty + solver_.least_loss(hand), allowance_ + 1));
      return visitor_(hand, penalty);
    }
    const Rack::Kind& tile = solver_.rack().kinds()[kind];
    const int spare = solver_.spare(tile);
    for (int unused = solver_.can_use(tile) ? 0 : tile.count; unused <= spare; ++unused) {
      const int cost = kUnusedFactor * unused * tile.value;
      if (!choose(kind + 1, hand - unused * tile.one, penalty + cost)) return false;
    }
    return true;
  }

  HandSolver& solver_;
  int allowance_;
  const Visitor& visitor_;
  int counted_;
  int next_ = INT_MAX;
};

}  // namespace cubes
