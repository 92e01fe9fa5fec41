#include "solve/advice/whole_game.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "check/judge.h"
#include "solve/advice/advisor.h"
#include "solve/advice/listing.h"

namespace cubes {
namespace {

std::ptrdiff_t rare_words(const Grid& grid, const Setup& setup) {
  const std::vector<LaidWord> words = judge(setup, grid).words;
  return std::count_if(words.begin(), words.end(), [](const LaidWord& word) { return word.rare; });
}

Play most_familiar(const Answer& answer, const Setup& setup, const StopCheck& should_stop) {
  Play best = answer.plays.front();
  std::ptrdiff_t fewest = rare_words(best.grid, setup);
  const auto offer = [&](const Play& play) {
    const std::ptrdiff_t rare = rare_words(play.grid, setup);
    if (rare < fewest) best = play;
    fewest = std::min(fewest, rare);
  };

  Advisor advisor(setup);
  std::set<Hand> searched;
  for (const Play& play : answer.plays) {
    if (fewest == 0 || is_due(should_stop)) break;
    offer(play);
    if (answer.all_grids_listed || !searched.insert(play.roll).second) continue;
    const Advice own = advisor.advise({.hand = play.roll,
                                       .check_all_listed = false,
                                       .familiar = true,
                                       .should_stop = should_stop});
    if (own.answer.score == answer.score) offer(own.answer.plays.front());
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

Advice listed(Answer answer, const Question& question, const Setup& setup) {
  std::size_t shown = 0;
  if (question.familiar && !answer.plays.empty()) {
    const Play play = most_familiar(answer, setup, question.should_stop);
    shown = include_play(play, answer, question.max_grids, setup.game.alphabet);
    answer.stopped = answer.stopped || is_due(question.should_stop);
  }
  cut_list(answer, question.max_grids);
  return {std::move(answer), shown};
}

}  // namespace cubes
