// Answers and verdicts in the types of the public header, whose grids are text. The searches cannot
// use those, and the programs do not, since describing each of a million grids takes seconds.
#pragma once

#include "check/verdict_output.h"
#include "solve/core/question.h"

namespace cubes {

inline Solver::Layout layout_of(const Verdict& verdict, const Game& game) {
  return {game.alphabet.spell(verdict.hand),
          verdict.grid.text(game.alphabet),
          {verdict.words.begin(), verdict.words.end()},
          game.alphabet.spell(verdict.unused),
          dice_of_tiles(game.dice, verdict.hand, verdict.grid),
          std::nullopt,
          kept_cells(verdict.grid)};
}

inline Solver::Judgement judgement_of(const Verdict& verdict, const Game& game) {
  Solver::Judgement judgement{verdict.legal_score(),
                              {},
                              {verdict.faults.begin(), verdict.faults.end()},
                              layout_of(verdict, game)};
  for (const Fault& fault : verdict.faults) judgement.faults.push_back(fault.brief);
  return judgement;
}

inline Solution solution_of(const Hand& hand, const Answer& answer, const Setup& setup) {
  const Solver::Layout layout = layout_of(judge(setup, answer.shown_grid(), hand), setup.game);
  return {answer.score,  layout.grid,   layout.words,
          layout.unused, answer.proved, answer.upper_bound};
}

inline Solver::Result result_of(const Question& question, const Answer& answer,
                                const Setup& setup) {
  const auto described = [&](const Hand& hand, const Grid& grid) {
    Solver::Layout layout = layout_of(judge(setup, grid, hand), setup.game);
    layout.kept_at = question.kept_at(grid);
    return layout;
  };
  Solver::Result result{.roll = setup.game.alphabet.spell(question.hand),
                        .score = answer.score,
                        .upper_bound = answer.upper_bound,
                        .proved = answer.proved,
                        .stopped = answer.stopped,
                        .all_grids_listed = answer.all_grids_listed,
                        .count = answer.count,
                        .count_at_least = answer.count_at_least(),
                        .settled = answer.settled,
                        .lower_bound = answer.lower_bound};
  for (const Play& play : answer.plays) {
    // A long list ends where the time does, but keeps the grid to show.
    constexpr std::size_t kAlwaysListed = 10'000;
    if (&play == &answer.plays[answer.shown]) {
      result.most_familiar = result.grids.size();
    } else if (result.grids.size() >= kAlwaysListed && is_due(question.should_stop)) {
      result.stopped = true;
      result.all_grids_listed = false;
      continue;
    }
    result.grids.push_back(described(play.roll, play.grid));
  }
  for (const Answer& one : answer.rolls)
    result.rolls.push_back(result_of({.hand = one.hand}, one, setup));

  Solver::Alternatives& others = result.alternatives;
  if (answer.without_keep)
    others.without_keep = solution_of(question.hand, *answer.without_keep, setup);
  if (!answer.partial.empty()) others.partial = described(question.hand, answer.partial);
  others.partial_proved = answer.partial_proved;
  if (!answer.rearranged.empty()) others.rearranged = described(question.hand, answer.rearranged);
  others.rearranged_proved = answer.rearranged_proved;
  return result;
}

}  // namespace cubes
