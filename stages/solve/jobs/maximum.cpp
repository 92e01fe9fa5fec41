#include "solve/jobs/maximum.h"

#include <tbb/parallel_for_each.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>

#include "solve/families/family_solver.h"
#include "solve/families/hill_climber.h"
#include "solve/families/playable.h"
#include "solve/families/word_sets.h"
#include "solve/jobs/in_order.h"

namespace cubes {
namespace {

Merging choose_merging(const Job& job) {
  return job.switches.off(Bound::kFamilies) ? Merging() : Merging(job.trie, job.game.values);
}

/// The lowest score that a best grid can have.
int lowest_score(const Game& game) {
  return value_of(*Completion(game)(Roll()), game.values) * (game.rules.use_all ? 1 : -1);
}

/// `unsearched` bounds the grids that were not offered, if the search for them was stopped.
Answer conclude(const Job& job, BestGrids best, std::optional<int> unsearched) {
  if (!unsearched && !job.game.rules.needs_grid()) {
    best.offer(*Completion(job.game)(Roll()), Grid(), lowest_score(job.game));
  }
  Answer answer;
  answer.score = best.score();
  answer.stopped = unsearched.has_value();
  answer.upper_bound = std::max(answer.score, unsearched);
  answer.proved = answer.upper_bound == answer.score;
  answer.all_grids_listed = !unsearched && !best.full();
  answer.plays = std::move(best).plays();
  return answer;
}

/// Counts the grids of a finished search, if the job asks. `count` gets their score.
void add_count(const Job& job, Answer& answer, const std::function<std::uint64_t(int)>& count) {
  if (!job.count || answer.stopped) return;
  answer.count = answer.all_grids_listed
                     ? std::count_if(answer.plays.begin(), answer.plays.end(),
                                     [](const Play& play) { return !play.grid.empty(); })
                     : count(*answer.score);
  answer.stopped = !answer.all_grids_listed && is_due(job.should_stop);
  if (answer.stopped) answer.count.reset();
}

class MaximumSearch {
 public:
  explicit MaximumSearch(const Job& job) : job_(job) {}

  Maximum run() {
    Plan plan = make_plan(top_);
    while (!done() && !is_due(job_.should_stop)) {
      // Most rounds find nothing, so a spare thread plans the next one meanwhile.
      std::optional<Plan> next;
      tbb::task_group planner;
      planner.run([&] {
        if (!found_ && plan.target > floor_) next = make_plan(plan.target - 1);
      });
      search_round(plan);
      planner.wait();
      if (next && !done()) plan = std::move(*next);
    }
    return {answer(plan.words), merging_.groups(), rounds_};
  }

 private:
  /// A family that a thread has searched, and its best true grid if it has one of interest.
  struct Searched {
    Family* family = nullptr;
    FamilySolver::Outcome outcome;
    std::optional<int> score;
    std::vector<Play> plays;
  };

  /// What a round needs that does not depend on the one before.
  struct Plan {
    int target;
    std::optional<int> climbed;
    std::vector<Family> more_families;
    MergedWords words;
  };

  bool done() const { return ceiling_ < floor_ || best_grids_.score() > ceiling_; }

  /// For the round after those that rule out every score above `ceiling`.
  Plan make_plan(int ceiling) {
    climber_.climb(1 + planned_families_ / 50);
    const int target = target_below(ceiling);
    std::vector<Family> more =
        list_families(job_.game, merging_, playable_.letters(), target,
                      ceiling == top_ ? kNoGrid : ceiling, job_.should_stop, job_.switches);
    planned_families_ += more.size();
    return Plan{target, climber_.best().score, std::move(more),
                MergedWords(playable_.reaching(target), merging_, job_.should_stop)};
  }

  /// Steps are even, as most ceilings are, and grow, so that large values take few rounds. If one
  /// goes too far, the first grid found raises the target again.
  int target_below(int ceiling) const {
    const int step = ceiling == top_ ? 1 : 2 * (1 + (top_ - ceiling) / 24);
    const int lowest = std::min(climber_.best().score.value_or(floor_), ceiling);
    return std::max(ceiling + 1 - step, lowest);
  }

  /// Offers the best_grids every true grid of interest that reaches the target.
  void search_round(const Plan& plan) {
    const int target = plan.target;
    families_.insert(families_.end(), plan.more_families.begin(), plan.more_families.end());
    Workers<FamilySolver> solvers([&] { return FamilySolver(job_, plan.words); });
    rounds_.push_back({target, families_.size()});
    climbed_ = plan.climbed;
    wanted_ = target;
    auto family = families_.begin();
    const auto next = [&]() -> std::optional<Family*> {
      while (family != families_.end() && family->bound < wanted_) ++family;
      if (family == families_.end() || wanted_ > ceiling_ || is_due(job_.should_stop)) return {};
      return &*family++;
    };
    in_order(
        next, [&](Family* one) { return search(*one, solvers.local()); },
        [&](const Searched& searched) { merge(searched, solvers.local()); });
    if (!is_due(job_.should_stop)) ceiling_ = target - 1;
  }

  Searched search(Family& family, FamilySolver& solver) const {
    BestGrids best(job_.game.alphabet, 1, wanted_);
    const FamilySolver::Outcome outcome = solver.solve(family, keep_in(best, ceiling_));
    return {&family, outcome, best.score(), best.plays()};
  }

  /// What `search` was asked depends on the threads' timing, so the grids come from a second
  /// search.
  void merge(const Searched& searched, FamilySolver& solver) {
    searched.family->bound = searched.outcome.bound;
    ++rounds_.back().searched;
    rounds_.back().survivors += static_cast<int>(searched.outcome.survived);
    nodes_ += searched.outcome.nodes;
    if (searched.score >= best_grids_.wanted()) {
      BestGrids ties(job_.game.alphabet, job_.max_grids, *searched.score);
      nodes_ += solver.solve(*searched.family, keep_in(ties, *searched.score)).nodes;
      for (const Play& play : ties.score() == searched.score ? ties.plays() : searched.plays) {
        best_grids_.offer(play.roll, play.grid, *searched.score);
      }
      wanted_ = best_grids_.wanted();
      found_ = true;
    }
    job_.report({static_cast<std::uint64_t>(searched.family - families_.data()), families_.size(),
                 std::max(best_grids_.score(), climbed_), ceiling_});
  }

  Answer answer(const MergedWords& words) {
    const std::optional<int> unsearched = done() ? std::nullopt : std::optional(ceiling_);
    if (unsearched) {
      for (const Play& play : climber_.best().plays) {
        best_grids_.offer(play.roll, play.grid, *climber_.best().score);
      }
    }
    Answer answer = conclude(job_, std::move(best_grids_), unsearched);
    add_count(job_, answer, [&](int score) { return count_grids(words, score); });
    answer.nodes = nodes_;
    return answer;
  }

  std::uint64_t count_grids(const MergedWords& words, int score) {
    Workers<FamilySolver> solvers([&] { return FamilySolver(job_, words); });
    std::atomic<std::uint64_t> total = 0;
    tbb::parallel_for_each(families_, [&](const Family& family) {
      if (family.bound < score || is_due(job_.should_stop)) return;
      std::uint64_t count = 0;
      solvers.local().solve(family, count_in(count, score));
      total += count;
    });
    return total;
  }

  const Job& job_;
  const Playable playable_{job_.game, job_.trie, job_.switches};
  const Merging merging_ = choose_merging(job_);
  /// The lowest score that a best grid can have, and the highest.
  const int floor_ = lowest_score(job_.game);
  const int top_ = playable_.ceiling().value_or(floor_ - 1);

  // Only planning uses these two.
  HillClimber climber_{job_};
  std::size_t planned_families_ = 0;

  int ceiling_ = top_;  ///< Every grid that scores more has been offered.
  std::vector<Family> families_;
  BestGrids best_grids_{job_.game.alphabet, job_.max_grids, floor_};
  std::atomic<int> wanted_ = 0;
  std::atomic<bool> found_ = false;
  std::optional<int> climbed_;
  std::vector<Round> rounds_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

Maximum maximum_by_families(const Job& job) { return MaximumSearch(job).run(); }

Maximum maximum_by_word_sets(const Job& job) {
  BestGrids best(job.game.alphabet, job.max_grids, lowest_score(job.game));
  const auto report = [&](int unsearched) {
    job.report(
        {.best = best.score(), .upper_bound = std::max(std::optional(unsearched), best.score())});
  };
  const WordSetOutcome outcome = search_word_sets(job, keep_in(best), report);
  Answer answer = conclude(job, std::move(best), outcome.unsearched);
  answer.nodes = outcome.nodes;
  add_count(job, answer, [&](int score) {
    std::uint64_t count = 0;
    search_word_sets(job, count_in(count, score), [](int /*unsearched*/) {});
    return count;
  });
  return {std::move(answer), {}, {}};
}

Maximum find_maximum(const Job& job) {
  return prefers_word_sets(job.game.rules) ? maximum_by_word_sets(job) : maximum_by_families(job);
}

}  // namespace cubes
