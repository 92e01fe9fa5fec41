// Hands a question about a game's rolls to its search, and chooses the grids to show.
#include <set>

#include "solve/core/parallel.h"
#include "solve/listing.h"
#include "solve/solve.h"
#include "solve/whole_game/gains.h"
#include "solve/whole_game/whole_game.h"

namespace cubes {
namespace {

/// Orders equally good grids: those without an offensive word come first, and then, if that is
/// asked for, those with few rare words.
using Flaws = std::pair<bool, int>;

/// With `familiar`, it has the fewest rare words of all the best grids of the rolls that are
/// listed.
Play play_to_show(const Answer& answer, const Question& question, const Setup& setup) {
  const Dictionary* const familiar = question.familiar ? setup.familiar_words() : nullptr;
  Play best;
  Flaws fewest(true, kMaxTiles);
  const auto offer = [&](const Play& play) {
    const Flaws flaws(
        setup.is_offensive(play.grid),
        absl::c_count_if(play.grid.words(), [&](Letters word) { return is_rare(word, familiar); }));
    if (flaws < fewest) std::tie(best, fewest) = std::tie(play, flaws);
  };
  QuestionSolver solver(setup);
  std::set<Hand> searched;
  for (const Play& play : answer.plays) {
    if (fewest == Flaws() || (!fewest.first && is_due(question.should_stop))) break;
    offer(play);
    if (!question.familiar || answer.all_grids_listed || is_due(question.should_stop) ||
        !searched.insert(play.roll).second) {
      continue;
    }
    const Answer own = solver.solve_again(play.roll, answer.score, question);
    if (own.score == answer.score) offer(own.plays.front());
  }
  return best;
}

/// Merged letters may stand for far more rolls than a game has. So where the throws are few, the
/// rounds get about as long as that many usual rolls take, and then each roll is solved by itself.
/// They run on one thread then, so that it is always the same search that finishes.
Answer maximum_of(const Job& job) {
  constexpr int kFewThrows = 500;
  constexpr int kChecksPerThrow = 50;
  double throws = 1;
  for (const Die& die : job.game.dice) throws *= count_bits(letter_set(die));
  if (throws > kFewThrows) return find_maximum(job);
  double checks = kChecksPerThrow * throws;
  Job trial = job;
  trial.should_stop = [&] { return is_due(job.should_stop) || --checks < 0; };
  trial.report = Question().report;  // which is silent
  const Answer answer = tbb::task_arena(1).execute([&] { return find_maximum(trial); });
  return checks >= 0 ? answer : best_of_top(job, Ranking(job.game), UINT64_MAX);
}

/// Where it lists only some of the best grids and one has an offensive word, it searches again
/// without those words.
Answer best_grids(const Question& question, const Setup& setup) {
  const auto search = [&](const Job& job) {
    return question.scope == Scope::kTop ? best_of_top(job, *question.ranking, question.rolls)
                                         : maximum_of(job);
  };
  Job job{question, setup.game, setup.dictionary.trie};
  job.max_grids += static_cast<int>(question.check_all_listed);
  Answer answer = search(job);
  if (answer.plays.empty()) return answer;
  const auto is_offensive = [&](const Play& play) { return setup.is_offensive(play.grid); };
  if (!answer.all_grids_listed && !answer.stopped && absl::c_any_of(answer.plays, is_offensive)) {
    const Question ties = question.reaching(answer.score, question.max_grids);
    add_polite_grids(answer, search({ties, setup.without_offensive_words(), job.trie}),
                     setup.game.alphabet);
  }
  show_play(play_to_show(answer, question, setup), answer, question.max_grids, setup);
  answer.stopped |= question.familiar && is_due(question.should_stop);
  return answer;
}

/// Solves a roll again where its grid is to be the most familiar one, or has an offensive word.
/// After a stop, the rest of the rolls keep the grids that they have.
Answer extreme_rolls(const Question& question, const Setup& setup) {
  const Job job{question, setup.game, setup.dictionary.trie};
  Answer list = question.scope == Scope::kBest ? find_best_rolls(job, question.rolls)
                                               : find_worst_rolls(job, question.rolls);
  Workers<QuestionSolver> solvers(std::cref(setup));
  std::atomic<bool> stopped = list.stopped;
  tbb::parallel_for_each(list.rolls, [&](Answer& answer) {
    if (!answer.score || !(question.familiar || setup.is_offensive(answer.shown_grid()))) return;
    if (is_due(question.should_stop)) stopped = true;
    if (stopped) return;
    const Answer again = solvers.local().solve_again(answer.hand, answer.score, question);
    if (again.stopped) stopped = true;
    if (again.score == answer.score) answer.plays = again.plays;
  });
  list.stopped = stopped;
  return list;
}

}  // namespace

Answer solve_game(const Question& question, const Setup& setup) {
  const bool is_list = question.scope == Scope::kBest || question.scope == Scope::kWorst;
  return is_list ? extreme_rolls(question, setup) : best_grids(question, setup);
}

Answer without_a_search(const Question& question, const Game& game) {
  if (question.scope == Scope::kWorst) return {.stopped = true};
  const int value =
      question.scope == Scope::kRoll ? value_of(question.hand, game.values) : highest_value(game);
  return {.upper_bound = 2 * value, .stopped = true};
}

}  // namespace cubes
