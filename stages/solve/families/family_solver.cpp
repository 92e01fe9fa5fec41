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
  const auto wanted = [&] {
    return best_grids.wanted() > enough ? family.ceiling + 1 : best_grids.wanted();
  };
  const auto offer = [&](const Roll& roll, const Grid& grid, int score) {
    best_grids.offer(roll, grid, score);
  };
  Outcome outcome = solve(family, {wanted, offer});
  outcome.bound = std::min(outcome.bound, best_grids.score().value_or(best_grids.wanted() - 1));
  return outcome;
}

FamilySolver::Outcome FamilySolver::solve(const Family& family, const GridSink& sink) {
  const Values& values = job_.game.values;
  const int laid = value_of(family.hand, values);
  const int leeway = std::min(0, job_.switches.leeway(Bound::kFamilies));
  const auto budget = [&] {
    return std::max(family.ceiling + leeway - sink.wanted(), Task::kEnough);
  };
  const std::uint64_t nodes = solver_.nodes();
  Outcome outcome{.bound = sink.wanted() - 1};
  const auto visit = [&](const Grid& merged, int loss) {
    outcome.survived = true;
    const auto viable = [&](const std::vector<Tile>& tiles, unsigned chosen) {
      return complete_(faces_of(tiles, chosen)) && !is_due(job_.should_stop);
    };
    const auto offer = [&](const std::vector<Tile>& tiles) {
      const Roll roll = *complete_(faces_of(tiles));
      const int unused = value_of(roll, values) - laid;
      const int score = 2 * laid - loss - unused;
      sink.offer(roll, Grid(tiles), score);
      outcome.bound = std::max(outcome.bound, score);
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
                           std::max(outcome.bound, sink.wanted() - 1));
  outcome.nodes = solver_.nodes() - nodes;
  return outcome;
}

}  // namespace cubes
