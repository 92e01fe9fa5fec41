#include "solve/roll/fullest_grid.h"

namespace cubes {
namespace {

Game with_unit_values(Game game) {
  game.rules.use_all = false;
  for (int letter = 1; letter <= game.alphabet.size(); ++letter) game.values[letter] = 1;
  return game;
}

/// Visits each different way to add `more` tiles to a part, from number `first` of `spare` on,
/// while `visit` returns true.
bool visit_parts(const Roll& part, const Roll& spare, int first, int more,
                 const std::function<bool(const Roll&)>& visit) {
  if (more == 0) return visit(part);
  for (int i = first; i + more <= spare.size(); ++i) {
    if (i > first && spare[i] == spare[i - 1]) continue;
    Roll larger = part;
    larger.add(spare[i]);
    if (!visit_parts(larger, spare, i + 1, more - 1, visit)) return false;
  }
  return true;
}

}  // namespace

FullestGridFinder::FullestGridFinder(const Game& game, const Trie& trie, const Switches& switches)
    : game_(game),
      leeway_(switches.leeway(Bound::kFewestLeftOver)),
      in_full_(game, trie),
      with_unit_values_(with_unit_values(game), trie) {}

std::pair<Grid, bool> FullestGridFinder::find(const Roll& roll, const Question& question) {
  Question plain{.should_stop = question.should_stop, .keep = question.keep};
  const Answer any = with_unit_values_.solve(roll, plain);
  const Grid known = any.shown_grid();
  if (any.stopped || known.empty()) return {known, !any.stopped};

  int bound = (*any.score + roll.size() + roll.count(kBlank)) / 2;
  if (const auto& box = game_.rules.box) bound = std::min(bound, box->rows * box->columns);
  const int largest = std::min(bound + leeway_, roll.size() - 1);
  for (int size = largest; size >= std::ssize(known.tiles()); --size) {
    const Roll part = best_part(roll, size, plain);
    if (is_due(question.should_stop)) break;
    if (part.empty()) continue;
    plain.is_rare = question.is_rare;
    const Answer laid = in_full_.solve(part, plain);
    if (laid.score) return {laid.shown_grid(), true};
    break;
  }
  return {known, false};
}

Roll FullestGridFinder::best_part(const Roll& roll, int size, const Question& question) {
  const Roll kept = question.keep.faces();

  Roll best;
  std::optional<int> best_score;  // plus the roll's value, which is the same for every part
  visit_parts(kept, roll.without(kept), 0, size - kept.size(), [&](const Roll& part) {
    const int value = value_of(part, game_.values);
    Question better = question;
    if (best_score) better.at_least = *best_score + 1 - value;
    const Answer laid = in_full_.solve(part, better);
    if (laid.score) {
      best_score = *laid.score + value;
      best = part;
    }
    return !laid.stopped && (game_.scored() || best.empty());
  });
  return best;
}

}  // namespace cubes
