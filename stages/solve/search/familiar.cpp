#include "solve/search/familiar.h"

#include <cstdint>
#include <utility>

#include "solve/search/hands.h"

namespace cubes {
namespace {

int rare_words(const Grid& grid, const IsRare& is_rare) {
  int count = 0;
  for (const LongWord& word : grid.words()) count += static_cast<int>(is_rare(Word(word)));
  return count;
}

}  // namespace

// Branch and bound on the number of rare words, at a fixed loss.
Grid most_familiar(HandSolver& solver, Grid best, int allowance, const IsRare& is_rare,
                   const WordSubset* left_out, const StopCheck& should_stop) {
  constexpr std::uint64_t kNodesWithBlanks = 200'000;
  const Subrack all = solver.rack().all();
  const std::uint64_t last_node =
      solver.rack().has_blank(all) ? solver.nodes() + kNodesWithBlanks : UINT64_MAX;
  const StopCheck stopped = [&] { return solver.nodes() >= last_node || is_due(should_stop); };
  int fewest = rare_words(best, is_rare);
  if (fewest == 0) return best;
  solver.admit(solver.longest_word(all, allowance));
  Hands::visit(solver, allowance, [&](Subrack hand, int penalty) {
    for (bool improved = true; improved && fewest > 0 && !stopped();) {
      improved = false;
      const auto take = [&](const Grid& grid, int /*loss*/) {
        best = grid;
        fewest = rare_words(grid, is_rare);
        improved = true;
        return Task::kEnough;
      };
      solver.lay({.hand = hand,
                  .budget = allowance - penalty,
                  .visit = take,
                  .should_stop = stopped,
                  .is_rare = &is_rare,
                  .most_rare = fewest - 1,
                  .avoided = left_out,
                  .without_avoided = true});
    }
    return fewest > 0 && !stopped();
  });
  return best;
}

}  // namespace cubes
