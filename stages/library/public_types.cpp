#include "library/public_types.h"

#include <cstddef>
#include <utility>
#include <vector>

#include "check/fault_text.h"
#include "check/judge.h"

namespace cubes {
namespace {

Solver::Layout layout_of(const Verdict& verdict, const Game& game) {
  Solver::Layout layout{game.alphabet.spell(verdict.hand),
                        verdict.grid.text(game.alphabet),
                        {},
                        game.alphabet.spell(verdict.unused),
                        dice_of_tiles(game.dice, verdict.hand, verdict.grid)};
  for (const LaidWord& word : verdict.words) {
    layout.words.push_back({word.text, word.score, word.row, word.column,
                            word.direction == Direction::kAcross, word.rare});
  }
  for (const Tile& tile : verdict.grid.tiles()) {
    if (tile.kept) layout.kept.push_back({tile.row, tile.column});
  }
  return layout;
}

/// Of a grid that holds all the kept tiles, if there are any.
Solver::Layout layout_of(const Play& play, const Question& question, const Setup& setup) {
  Solver::Layout layout = layout_of(judge(setup, play.grid, play.roll), setup.game);
  if (const auto cell = question.kept_at(play.grid)) layout.kept_at = {cell->row, cell->column};
  return layout;
}

Solver::Alternatives alternatives_of(const Advice& advice, const Question& question,
                                     const Setup& setup) {
  const Answer& answer = advice.answer;
  Solver::Alternatives found;
  if (advice.without_keep)
    found.without_keep = solution_of(*advice.without_keep, question.hand, setup);
  if (!answer.partial.empty())
    found.partial = layout_of({question.hand, answer.partial}, question, setup);
  found.partial_proved = answer.partial_proved;
  if (!answer.rearranged.empty()) {
    found.rearranged = layout_of(judge(setup, answer.rearranged, question.hand), setup.game);
  }
  return found;
}

}  // namespace

Message message_of(const Diagnostic& diagnostic) {
  return {diagnostic.code,  diagnostic.place.source, diagnostic.place.line,
          diagnostic.cause, diagnostic.cure,         diagnostic.text()};
}

Solution solution_of(const Answer& answer, const Hand& hand, const Setup& setup) {
  const Grid grid = answer.plays.empty() ? Grid() : answer.plays.front().grid;
  Solver::Layout layout = layout_of(judge(setup, grid, hand), setup.game);
  return {answer.score,  std::move(layout.grid), std::move(layout.words), std::move(layout.unused),
          answer.proved, answer.upper_bound};
}

/// Describing a million grids takes seconds, so a long list ends where the time does.
Solver::Result result_of(const Advice& advice, const Question& question, const Setup& setup) {
  constexpr std::size_t kAlwaysListed = 10'000;
  const Answer& answer = advice.answer;
  Solver::Result result{.score = answer.score,
                        .upper_bound = answer.upper_bound,
                        .proved = answer.proved,
                        .stopped = answer.stopped,
                        .all_grids_listed = answer.all_grids_listed,
                        .count = answer.count,
                        .count_at_least = answer.count.value_or(advice.count_at_least()),
                        .grids = {},
                        .most_familiar = advice.shown,
                        .alternatives = alternatives_of(advice, question, setup)};
  for (const Play& play : answer.plays) {
    if (result.grids.size() >= kAlwaysListed && is_due(question.should_stop)) break;
    result.grids.push_back(layout_of(play, question, setup));
  }
  if (result.grids.size() == answer.plays.size()) return result;
  result.stopped = true;
  result.all_grids_listed = false;
  if (advice.shown >= result.grids.size()) {
    result.most_familiar = result.grids.size();
    result.grids.push_back(layout_of(answer.plays[advice.shown], question, setup));
  }
  return result;
}

Solver::Judgement judgement_of(const Verdict& verdict, const Setup& setup) {
  Solver::Judgement judgement;
  if (verdict.legal()) judgement.score = verdict.score;
  judgement.layout = layout_of(verdict, setup.game);
  for (const FaultText& fault : fault_texts(verdict, setup)) {
    Solver::Fault details{fault.code, {}, fault.cause, fault.cure};
    for (const Cell& cell : fault.place) details.place.push_back({cell.row, cell.column});
    judgement.faults.push_back(fault.brief);
    judgement.fault_details.push_back(std::move(details));
  }
  return judgement;
}

}  // namespace cubes
