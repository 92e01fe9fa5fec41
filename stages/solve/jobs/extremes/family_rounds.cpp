#include "solve/jobs/extremes/family_rounds.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "solve/jobs/in_order.h"

namespace cubes {

FamilyRounds::FamilyRounds(const Job& job, Shortlist& shortlist)
    : job_(job),
      shortlist_(shortlist),
      merging_(job.switches.off(Bound::kFamilies) ? Merging()
                                                  : Merging(job.trie, job.game.values)) {}

int FamilyRounds::lowest_score() const {
  const RollTree tree(job_.game, RollTree::Order::kHighestFirst);
  return -value_of(tree.holding(Roll()).first, job_.game.values);
}

bool FamilyRounds::search(int target, std::uint64_t most_grids,
                          const std::function<void(std::uint64_t, std::uint64_t)>& report) {
  if (target < target_) prepare(target);
  grids_left_ = static_cast<std::int64_t>(most_grids);
  Workers<FamilySolver> solvers([&] { return FamilySolver(job_, *words_); });
  auto candidate = candidates_.begin();
  const auto next = [&]() -> std::optional<Candidate*> {
    const int least = wanted();
    candidate = std::find_if(candidate, candidates_.end(), [&](const Candidate& one) {
      return one.family.bound >= least && one.searched_for > least;
    });
    if (candidate == candidates_.end() || interrupted()) return std::nullopt;
    return &*candidate++;
  };
  const auto work = [&](Candidate* one) {
    search_family(*one, solvers.local());
    return one - candidates_.data();
  };
  in_order(next, work, [&](std::ptrdiff_t number) { report(number, candidates_.size()); });
  if (!job_.game.rules.needs_grid()) credit(Grid(), 0);
  return !interrupted();
}

void FamilyRounds::prepare(int target) {
  for (const Family& family : list_families(job_.game, merging_, playable_.letters(), target,
                                            target_ - 1, job_.should_stop)) {
    candidates_.push_back({family, kNoGrid});
  }
  words_.emplace(playable_.reaching(target), merging_);
  target_ = target;
}

int FamilyRounds::wanted() const {
  return shortlist_.full() ? std::max(target_, shortlist_.last_score().value_or(target_)) : target_;
}

void FamilyRounds::search_family(Candidate& candidate, FamilySolver& solver) {
  absl::flat_hash_map<Roll, int> credited;  // the best score of each choice of true tiles
  const auto offer = [&](const Roll& cheapest, const Grid& grid, int score) {
    --grids_left_;
    const auto [best, is_new] = credited.try_emplace(grid.faces(), score);
    if (!is_new && score <= best->second) return;
    best->second = score;
    credit(grid, score + value_of(cheapest, job_.game.values));
  };
  const auto wanted_now = [&] { return grids_left_ < 0 ? kNoGrid : wanted(); };
  const FamilySolver::Outcome outcome = solver.solve(candidate.family, {wanted_now, offer});
  nodes_ += outcome.nodes;
  if (interrupted()) return;
  candidate.family.bound = outcome.bound;
  candidate.searched_for = target_;
}

/// With any roll that holds its tiles, the grid scores `gain` less that roll's value.
void FamilyRounds::credit(const Grid& grid, int gain) {
  const auto score_of = [&](const Roll& roll) { return gain - value_of(roll, job_.game.values); };
  const auto promising = [&](const Roll& cheapest) {
    return score_of(cheapest) >= target_ && shortlist_.admits(cheapest, score_of(cheapest));
  };
  TreeWalk walk(cheapest_first_, cheapest_first_.holding(grid.faces()));
  while (const std::optional<Roll> roll = walk.next(promising)) {
    shortlist_.offer(*roll, score_of(*roll), grid);
    --grids_left_;
    if (interrupted()) return;
  }
}

}  // namespace cubes
