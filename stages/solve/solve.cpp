#include "solve/solve.h"

#include "solve/listing.h"

namespace cubes {
namespace {

/// The most familiar grid has a search of its own, so that it does not depend on the list.
Answer with_most_familiar(RollSolver& solver, Question question, const Alphabet& alphabet) {
  const Roll roll(question.hand);
  const bool count = std::exchange(question.count, false);
  Answer best = solver.solve(roll, question);
  if (count && !best.score && !best.stopped) best.count = 0;
  if (best.stopped || !best.score || (question.max_grids == 1 && !count)) return best;

  question.count = count;
  question.is_rare = nullptr;
  question.at_least = question.at_most = best.score;
  Answer answer = solver.solve(roll, question);
  expect_agreement(answer.stopped || answer.score == best.score, "a roll has two optima");
  answer.score = answer.upper_bound = best.score;
  answer.proved = true;
  answer.nodes += best.nodes;
  add_grids(answer, best.plays, alphabet);
  const auto is_shown = [&](const Play& play) { return play.grid == best.shown_grid(); };
  answer.shown = absl::c_find_if(answer.plays, is_shown) - answer.plays.begin();
  return answer;
}

/// Empty where no word is rare.
std::function<bool(const Word&)> rarity_for(const Question& question, const Setup& setup) {
  const Dictionary* const familiar = question.familiar ? setup.familiar_words() : nullptr;
  if (familiar == nullptr) return {};
  return [familiar](const Word& word) { return !familiar->trie.contains(word); };
}

}  // namespace

Answer QuestionSolver::solve(const Question& question) {
  if (question.scope != Scope::kRoll) return solve_game(question, setup_);
  if (setup_.is_offensive(question.keep)) {
    // The player's own words cannot be avoided, but any others can.
    Setup lenient = setup_;
    lenient.avoided = {setup_.dictionary.trie, setup_.avoided.words(), question.keep.words()};
    return QuestionSolver(lenient).solve(question);
  }
  Answer answer = search(searches_, question);
  choose_grids(question, answer);
  if (question.alternatives && !question.keep.empty() && !answer.stopped) {
    weigh_kept_tiles(question, answer);
  }
  return answer;
}

Answer QuestionSolver::solve_again(const Hand& roll, std::optional<int> optimum,
                                   const Question& asked) {
  Answer again =
      solve({.hand = roll, .should_stop = asked.should_stop, .familiar = asked.familiar});
  expect_agreement(again.stopped || again.score == optimum, "a roll has two optima");
  return again;
}

Answer QuestionSolver::search(Searches& searches, Question question) {
  question.is_rare = rarity_for(question, setup_);
  if (question.hand.is_big() || question.least_moved) {
    if (!searches.big_hands) searches.big_hands.emplace(searches.game, setup_.dictionary);
    return searches.big_hands->solve(question.hand, question);
  }
  const Trie& trie = setup_.dictionary.trie;
  if (!searches.rolls) searches.rolls.emplace(searches.game, trie);
  const Roll roll(question.hand);
  question.max_grids += static_cast<int>(question.check_all_listed);
  if (question.familiar && !question.is_rare) question.is_rare = [](const Word&) { return false; };
  if (!setup_.avoided.words().empty()) question.avoided = &setup_.avoided;
  Answer answer = question.familiar
                      ? with_most_familiar(*searches.rolls, question, setup_.game.alphabet)
                      : searches.rolls->solve(roll, question);
  if (question.alternatives && setup_.game.rules.use_all && answer.proved && !answer.score) {
    if (!searches.fullest) searches.fullest.emplace(searches.game, trie);
    std::tie(answer.partial, answer.partial_proved) = searches.fullest->find(roll, question);
    answer.stopped |= !answer.partial_proved;
  }
  return answer;
}

/// Cuts the list, and chooses the grid to show. Where an offensive word would be seen and there may
/// be an equally good grid without one, it asks again without those words.
void QuestionSolver::choose_grids(const Question& question, Answer& answer) {
  Grid shown = answer.shown_grid();
  std::ptrdiff_t polite_grids = 0;
  for (const Play& play : answer.plays) {
    if (setup_.is_offensive(play.grid)) continue;
    if (polite_grids++ == 0 && !question.familiar) shown = play.grid;
  }
  const bool may_list_better =
      !answer.all_grids_listed &&
      polite_grids < std::min<std::ptrdiff_t>(question.max_grids, std::ssize(answer.plays));
  const bool may_show_better = question.familiar && setup_.is_offensive(shown);
  if (!answer.stopped &&
      (may_list_better || may_show_better || setup_.is_offensive(answer.partial))) {
    Question again = question.reaching(answer.score, may_list_better ? question.max_grids : 1);
    again.hand = question.hand;
    again.keep = question.keep;
    again.threads = question.threads;
    again.familiar = question.familiar;
    again.alternatives = question.alternatives && !answer.score;
    const Answer polite = search(polite_, again);
    if (add_polite_grids(answer, polite, setup_.game.alphabet) && setup_.is_offensive(shown)) {
      shown = polite.shown_grid();
    }
    if (polite.partial.tiles().size() >= answer.partial.tiles().size())
      answer.partial = polite.partial;
  }
  if (answer.plays.size() > 1)
    show_play({question.hand, shown}, answer, question.max_grids, setup_);
}

/// Adds what the hand allows if the kept tiles are given up: all of them, or a few.
void QuestionSolver::weigh_kept_tiles(const Question& question, Answer& answer) {
  // Without scores, one solution is as good as another.
  if (!setup_.game.scored() && answer.score) return;
  const Answer afresh = solve({.hand = question.hand,
                               .should_stop = question.should_stop,
                               .threads = question.threads,
                               .familiar = question.familiar && !answer.score});
  answer.without_keep = std::make_shared<const Answer>(afresh);
  answer.stopped = afresh.stopped;
  if (!answer.score && !afresh.shown_grid().empty()) take_back(question, answer);
}

}  // namespace cubes
