#include "solve/jobs/maximum_rounds.h"

#include <tbb/parallel_for_each.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cubes {

std::optional<int> MaximumRounds::search() {
  const auto start = HillClimber::Clock::now();
  std::optional<Plan> next;
  while (!done() && !is_due(job_.should_stop)) {
    const int step = next_step();
    const int known = std::min(known_.score().value_or(floor_), ceiling_);
    const int target = std::max(ceiling_ + 1 - step, known);
    take_up(next && next->target == target ? std::move(*next) : make_plan(target));
    // Most rounds find nothing, so a spare thread plans the next one meanwhile, for the same step.
    tbb::task_group planner;
    if (tbb::this_task_arena::max_concurrency() > 1) {
      planner.run([&] { next = make_plan(std::max(target - std::max(step, 2), floor_)); });
    }
    search_round(target);
    planner.wait();
  }
  if (done()) return std::nullopt;
  best_.take_over(known_);
  if (!found_) climb(HillClimber::Clock::now() - start);
  return ceiling_;
}

/// The longer the proof has run, the more a good grid is worth, up to what a stop may be delayed
/// by.
void MaximumRounds::climb(HillClimber::Clock::duration searched) {
  using namespace std::chrono_literals;
  HillClimber climber(job_);
  const Answer& found =
      climber.climb_for(std::min<HillClimber::Clock::duration>(searched / 3, 300ms));
  for (const Play& play : found.plays) best_.offer(play.roll, play.grid, *found.score);
}

/// Each round repeats the work of the one before, so it should do many times as much. Work grows
/// about exponentially as the target falls, and the last two rounds give the rate. If a step goes
/// too far, the first grid raises the target again. Steps are even, as most ceilings are.
int MaximumRounds::next_step() const {
  if (rounds_.size() < 2) return 1 + static_cast<int>(rounds_.size());
  constexpr double kWantedGrowth = 12;
  constexpr double kLeastGrowth = 1.1;
  const int step = std::max(2, rounds_.end()[-2].target - rounds_.back().target);
  const double growth = std::max(
      kLeastGrowth, static_cast<double>(work_.back()) / static_cast<double>(1 + work_.end()[-2]));
  const double ideal = step * std::log(kWantedGrowth) / std::log(growth);
  const int longest = step + 2 * (1 + step / 8);
  return std::clamp(2 * static_cast<int>(std::lround(ideal / 2)), 2, longest);
}

MaximumRounds::Plan MaximumRounds::make_plan(int target) const {
  const StopCheck is_needless = [this] { return found_ || is_due(job_.should_stop); };
  return {target,
          list_families(job_.game, merging_, playable_.letters(), target, planned_ - 1, is_needless,
                        job_.switches),
          std::make_unique<MergedWords>(playable_.reaching(target), merging_, is_needless)};
}

void MaximumRounds::take_up(Plan plan) {
  planned_ = plan.target;
  families_.insert(families_.end(), plan.more_families.begin(), plan.more_families.end());
  words_ = std::move(plan.words);
  for (FamilySolver& solver : solvers_) solver.use_words(*words_);
}

/// Offers every true grid of interest that reaches the target.
void MaximumRounds::search_round(int target) {
  rounds_.push_back({target, "families", families_.size()});
  work_.push_back(0);
  wanted_ = target;
  auto family = families_.begin();
  const auto next = [&]() -> std::optional<Family*> {
    while (family != families_.end() && family->bound < wanted_) ++family;
    if (family == families_.end() || wanted_ > ceiling_ || is_due(job_.should_stop)) return {};
    return &*family++;
  };
  const auto search = [&](Family* one) {
    const int wanted = wanted_;
    constexpr int kFewGrids = 64;
    // A grid that falls short is worth knowing too.
    BestGrids best(job_.game.alphabet, std::min(job_.max_grids, kFewGrids), floor_);
    GridSink sink = keep_in(best, ceiling_);
    sink.wanted = [wanted, better = sink.wanted] { return std::max(wanted, better()); };
    const FamilySolver::Outcome outcome = solvers_.local().solve(*one, sink);
    return Searched{one, outcome, std::move(best)};
  };
  in_order(next, search, [&](Searched searched) { merge(std::move(searched)); });
  if (!is_due(job_.should_stop)) ceiling_ = target - 1;
}

/// What the first search was asked depends on the threads' timing. So if it has not kept all the
/// family's best grids, they come from a second.
void MaximumRounds::merge(Searched searched) {
  constexpr int kNodesPerSetUp = 150;
  ++rounds_.back().searched;
  rounds_.back().survivors += static_cast<int>(searched.outcome.survived);
  nodes_ += searched.outcome.nodes;
  work_.back() += searched.outcome.nodes + kNodesPerSetUp;
  const std::optional<int> score = searched.best.score();
  if (score >= wanted_.load()) {
    if (searched.best.full()) {
      BestGrids ties(job_.game.alphabet, job_.max_grids, *score);
      nodes_ += solvers_.local().solve(*searched.family, keep_in(ties, *score)).nodes;
      if (ties.score() == score) searched.best = std::move(ties);
    }
    best_.take_over(std::move(searched.best));
    wanted_ = best_.wanted();
    found_ = true;
  } else {
    known_.take_over(std::move(searched.best));
  }
  job_.report({rounds_.back().searched, rounds_.back().families,
               std::max(best_.score(), known_.score()), ceiling_});
}

std::uint64_t MaximumRounds::count_grids(int score) {
  std::atomic<std::uint64_t> total = 0;
  tbb::parallel_for_each(families_, [&](const Family& family) {
    if (family.bound < score || is_due(job_.should_stop)) return;
    std::uint64_t count = 0;
    solvers_.local().solve(family, count_in(count, score));
    total += count;
  });
  return total;
}

}  // namespace cubes
