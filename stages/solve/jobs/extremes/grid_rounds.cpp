#include "solve/jobs/extremes/grid_rounds.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <utility>

#include "solve/families/word_sets.h"
#include "solve/jobs/in_order.h"

namespace cubes {

GridRounds::GridRounds(const Job& job, Shortlist& shortlist, Report report)
    : job_(job),
      shortlist_(shortlist),
      report_(std::move(report)),
      merging_(Merging::for_families(job.trie, job.game.values, job.switches)) {}

int GridRounds::lowest_score() const {
  const RollTree tree(job_.game, RollTree::Order::kHighestFirst);
  return -value_of(tree.holding(Roll()).first, job_.game.values);
}

bool GridRounds::search(int target, std::uint64_t most_grids) {
  target_ = target;
  grids_left_ = static_cast<std::int64_t>(most_grids);
  if (prefers_word_sets(job_.game.rules)) {
    const auto report = [&](int /*unsearched*/) { report_(0, std::nullopt); };
    nodes_ += search_word_sets(job_, crediting_sink(), report).nodes;
  } else {
    search_families();
  }
  if (!job_.game.rules.needs_grid()) credit(Grid(), 0);
  return !interrupted();
}

void GridRounds::search_families() {
  if (target_ < listed_for_) add_families();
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
  in_order(next, work, [&](std::ptrdiff_t number) { report_(number, candidates_.size()); });
}

void GridRounds::add_families() {
  for (const Family& family : list_families(job_.game, merging_, playable_.letters(), target_,
                                            listed_for_ - 1, job_.should_stop, job_.switches)) {
    candidates_.push_back({family, kNoGrid});
  }
  words_.emplace(playable_.reaching(target_), merging_, job_.should_stop);
  listed_for_ = target_;
}

int GridRounds::wanted() const {
  return shortlist_.full() ? std::max(target_, shortlist_.last_score().value_or(target_)) : target_;
}

void GridRounds::search_family(Candidate& candidate, FamilySolver& solver) {
  const FamilySolver::Outcome outcome = solver.solve(candidate.family, crediting_sink());
  nodes_ += outcome.nodes;
  if (interrupted()) return;
  candidate.family.bound = outcome.bound;
  candidate.searched_for = target_;
}

/// Of the grids that are made of the same tiles, only one that beats those before it is credited.
GridSink GridRounds::crediting_sink() {
  auto offer = [this, best_by_tiles = absl::flat_hash_map<Roll, int>()](
                   const Roll& cheapest, const Grid& grid, int score) mutable {
    --grids_left_;
    const auto [best, is_new] = best_by_tiles.try_emplace(grid.faces(), score);
    if (!is_new && score <= best->second) return;
    best->second = score;
    credit(grid, score + value_of(cheapest, job_.game.values));
  };
  return {[this] { return grids_left_ < 0 ? kNoGrid : wanted(); }, std::move(offer)};
}

/// With any roll that holds its tiles, the grid scores `gain` less that roll's value.
void GridRounds::credit(const Grid& grid, int gain) {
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
