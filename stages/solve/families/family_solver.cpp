#include "solve/families/family_solver.h"

#include <algorithm>

#include "solve/families/unmerge.h"

namespace cubes {
FamilySolver::FamilySolver(const Job& job, const MergedWords& words)
    : job_(job),
      words_(words),
      complete_(job.game),
      solver_(for_merged_words(job.game), words.trie(), job.switches) {}

FamilySolver::Outcome FamilySolver::solve(const Family& family, BestGrids& best_grids, int enough) {
  const Values& values = job_.game.values;
  const int laid = value_of(family.hand, values);
  const int leeway = std::min(0, job_.switches.leeway(Bound::kFamilies));
  const auto budget = [&] {
    return best_grids.wanted() > enough ? Task::kEnough
                                        : family.ceiling + leeway - best_grids.wanted();
  };
  const std::uint64_t nodes = solver_.nodes();
  Outcome outcome;
  const auto visit = [&](const Grid& merged, int loss) {
    outcome.survived = true;
    const auto viable = [&](const std::vector<Tile>& tiles, unsigned chosen) {
      return complete_(faces_of(tiles, chosen)) && !is_due(job_.should_stop);
    };
    const auto offer = [&](const std::vector<Tile>& tiles) {
      const Roll roll = *complete_(faces_of(tiles));
      const int unused = value_of(roll, values) - laid;
      best_grids.offer(roll, Grid(tiles), 2 * laid - loss - unused);
      return loss <= budget();
    };
    unmerge(merged, words_, job_.game.rules, {viable, offer});
    return budget();
  };

  solver_.load(family.hand);
  solver_.admit(family.hand.size());
  const Subrack hand = solver_.rack().all();
  solver_.lay({hand, std::min(budget(), laid), visit, job_.should_stop, words_.true_letters()});
  outcome.bound = std::min(family.ceiling - solver_.least_loss(hand),
                           best_grids.score().value_or(best_grids.wanted() - 1));
  outcome.nodes = solver_.nodes() - nodes;
  return outcome;
}

}  // namespace cubes
