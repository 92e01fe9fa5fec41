
#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "solve/advisor.h"
#include "solve/listing.h"

namespace cubes {
namespace {

/// Orders equally good grids: those without an offensive word come first, and then, if that is
/// asked for, those with few rare words.
using Flaws = std::pair<bool, int>;

Flaws flaws_of(const Grid& grid, const Question& question, const Setup& setup) {
  Flaws flaws{setup.is_offensive(grid), 0};
  for (const LongWord& word : grid.words()) {
    flaws.second += static_cast<int>(question.familiar && setup.is_rare(word));
  }
  return flaws;
}

Play play_to_show(const Answer& answer, const Question& question, const Setup& setup) {
  Play best = answer.plays.front();
  Flaws fewest = flaws_of(best.grid, question, setup);
  const auto offer = [&](const Play& play) {
    const Flaws flaws = flaws_of(play.grid, question, setup);
    if (flaws < fewest) best = play;
    fewest = std::min(fewest, flaws);
  };
  Advisor advisor(setup);
  std::set<Hand> searched;
  for (const Play& play : answer.plays) {
    if (fewest == Flaws() || (!fewest.first && is_due(question.should_stop))) break;
    offer(play);
    if (!question.familiar || answer.all_grids_listed || is_due(question.should_stop) ||
        !searched.insert(play.roll).second) {
      continue;
    }
    const Answer own = advisor
                           .advise({.hand = play.roll,
                                    .check_all_listed = false,
                                    .familiar = true,
                                    .should_stop = question.should_stop})
                           .answer;
    expect_agreement(own.stopped || own.score == answer.score, "a roll has two optima");
    if (own.score == answer.score) offer(own.plays.front());
  }
  return best;
}

}  // namespace

Job job_for(const Question& question, const Setup& setup) {
  Job job{.game = setup.game, .trie = setup.dictionary.trie};
  job.max_grids = question.grids_to_seek();
  job.should_stop = question.should_stop;
  job.count = question.count;
  if (question.report) job.report = question.report;
  return job;
}

Advice advise_on_game(const Question& question, const Setup& setup,
                      const std::function<Answer(const Job&)>& search) {
  Answer answer = search(job_for(question, setup));
  if (answer.plays.empty()) return {std::move(answer)};
  if (!answer.all_grids_listed && !answer.stopped && has_offensive_grid(answer, setup)) {
    const Answer polite = search({.game = setup.without_offensive_words(),
                                  .trie = setup.dictionary.trie,
                                  .max_grids = question.max_grids,
                                  .should_stop = question.should_stop,
                                  .score = answer.score});
    add_polite_grids(answer, polite, setup.game.alphabet);
  }
  const Play play = play_to_show(answer, question, setup);
  const std::size_t shown = include_play(play, answer, question.max_grids, setup);
  if (question.familiar && is_due(question.should_stop)) answer.stopped = true;
  return {std::move(answer), shown};
}

}  // namespace cubes
