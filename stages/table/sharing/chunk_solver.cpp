#include "table/sharing/chunk_solver.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace cubes {
namespace {

/// The least loss of the grids seen so far, by the tiles that they lay.
class Credits {
 public:
  void add(const Roll& hand, int loss) {
    int& least = losses_.try_emplace(hand, loss).first->second;
    least = std::min(least, loss);
  }

  /// Of the grids for a roll that leave at most one tile unused.
  std::optional<int> least_loss(const Roll& roll, const Values& values) const {
    std::optional<int> least;
    const auto consider = [&](const Roll& hand, int penalty) {
      const auto found = losses_.find(hand);
      if (found == losses_.end()) return;
      least = std::min(least.value_or(INT32_MAX), found->second + penalty);
    };
    consider(roll, 0);
    for (int i = 0; i < roll.size() && least != 0; ++i) {
      Roll hand = roll;
      hand.remove(roll[i]);
      consider(hand, kUnusedFactor * values[roll[i]]);
    }
    return least;
  }

 private:
  absl::flat_hash_map<Roll, int> losses_;
};

}  // namespace

void ChunkSolver::solve(std::span<const Roll> rolls, std::span<Optimum> optima,
                        const StopCheck& should_stop) {
  Credits credits;
  for (std::size_t i = 0; i < rolls.size() && !is_due(should_stop); ++i) {
    if (optima[i].known()) continue;
    const int ceiling = 2 * value_of(rolls[i], game_.values);
    std::optional<int> loss = credits.least_loss(rolls[i], game_.values);
    if (loss != 0) {
      Query query{.should_stop = should_stop};
      if (loss) query.at_least = ceiling - *loss + 1;
      const Answer answer = solver_.solve(rolls[i], query);
      if (answer.stopped) return;
      if (answer.score) {
        loss = ceiling - *answer.score;
        const Grid& grid = answer.plays.front().grid;
        const int unused = ceiling / 2 - value_of(grid.faces(), game_.values);
        refills_.visit(
            grid, [&](const Roll& hand) { credits.add(hand, *loss - kUnusedFactor * unused); });
      }
    }
    optima[i] = loss ? Optimum::losing(*loss) : Optimum::no_solution();
  }
}

}  // namespace cubes
