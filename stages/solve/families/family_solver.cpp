#include "solve/families/family_solver.h"

#include <algorithm>

#include "solve/families/unmerge.h"

namespace cubes {
namespace {

/// Bans are applied before merging, and repeats are judged after unmerging.
Game for_merged_words(Game game) {
  game.rules.banned.clear();
  game.rules.no_repeats = false;
  return game;
}

}  // namespace

FamilySolver::FamilySolver(const Job& job, const MergedWords& words)
    : job_(job),
      words_(words),
      complete_(job.game),
      solver_(for_merged_words(job.game), words.trie(), job.switches) {}

FamilySolver::Outcome FamilySolver::solve(const Family& family, Leaders& leaders, int enough) {
  const Values& values = job_.game.values;
  const int laid = value_of(family.hand, values);
  const int leeway = std::min(0, job_.switches.leeway(Bound::kFamilies));
  const auto budget = [&] {
    return leaders.wanted() > enough ? Task::kEnough : family.ceiling + leeway - leaders.wanted();
  };
  const std::uint64_t nodes = solver_.nodes();
  Outcome outcome;
  const auto visit = [&](const Grid& merged, int loss) {
    outcome.survived = true;
    unmerge(merged, words_, complete_, job_.game.rules, job_.should_stop, [&](const Play& play) {
      const int unused = value_of(play.roll, values) - laid;
      leaders.offer(play.roll, play.grid, 2 * laid - loss - unused);
      return loss <= budget();
    });
    return budget();
  };

  solver_.load(family.hand);
  solver_.admit(family.hand.size());
  const Bag hand = solver_.rack().all();
  solver_.lay({hand, std::min(budget(), laid), visit, job_.should_stop});
  outcome.bound = std::min(family.ceiling - solver_.least_loss(hand),
                           leaders.score().value_or(leaders.wanted() - 1));
  outcome.nodes = solver_.nodes() - nodes;
  return outcome;
}

}  // namespace cubes
