#include "solve/jobs/maximum.h"

#include <algorithm>

#include "solve/families/completion.h"
#include "solve/families/word_sets.h"
#include "solve/jobs/maximum_rounds.h"

namespace cubes {
namespace {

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

}  // namespace

Maximum maximum_by_families(const Job& job) {
  BestGrids best(job.game.alphabet, job.max_grids, lowest_score(job.game));
  MaximumRounds rounds(job, best);
  const std::optional<int> unsearched = rounds.search();
  Answer answer = conclude(job, std::move(best), unsearched);
  answer.nodes = rounds.nodes();
  add_count(job, answer, [&](int score) { return rounds.count_grids(score); });
  return {std::move(answer), rounds.merging().groups(), rounds.rounds()};
}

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
