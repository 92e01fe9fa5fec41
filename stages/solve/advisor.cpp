#include "solve/advisor.h"

#include <functional>
#include <utility>

#include "solve/listing.h"

namespace cubes {
namespace {

/// Empty where rare words do not matter.
std::function<bool(const Word&)> rarity_for(const Question& question, const Setup& setup) {
  if (!question.familiar) return {};
  return [familiar = setup.familiar_words()](const Word& word) {
    return familiar != nullptr && !familiar->trie.contains(word);
  };
}

/// Whether the player has drawn a few tiles, and must add them all to a grid that is otherwise
/// free.
bool is_peel(const Question& question, const Rules& rules) {
  constexpr int kMostDrawn = 3;
  return rules.use_all && rules.required.empty() && !rules.box &&
         question.hand.size() <= std::ssize(question.keep.grid.tiles()) + kMostDrawn;
}

/// Takes a grid without offensive words, unless it moves more of the kept tiles.
void prefer_rearranged(const Grid& polite, const Question& question, Answer& answer) {
  if (polite.empty()) return;
  if (question.moved_in(polite).size() <= question.moved_in(answer.rearranged).size()) {
    answer.rearranged = polite;
  }
}

}  // namespace

Advisor::Advisor(const Setup& setup)
    : setup_(setup), searches_(setup.game, setup.dictionary.trie) {}

Advice Advisor::advise(const Question& question) {
  refuse_unanswerable(question, setup_.game, {"roll"});
  if (question.keeps() && setup_.is_offensive(question.keep.grid)) {
    // The player's own words cannot be avoided, but any others can.
    Setup lenient = setup_;
    lenient.avoided = setup_.avoided.without(question.keep.grid.words());
    return Advisor(lenient).advise(question);
  }
  Advice advice = search(searches_, question);
  choose_grids(question, advice);
  if (question.alternatives && question.keeps() && !advice.answer.stopped) {
    weigh_kept_tiles(question, advice);
  }
  return advice;
}

Advice Advisor::search(Searches& searches, const Question& question, std::optional<int> score) {
  return question.hand.is_big() ? Advice{solve_big_hand(searches, question, score)}
                                : advise_roll(searches, question, score);
}

Advice Advisor::advise_roll(Searches& searches, const Question& question,
                            std::optional<int> score) {
  const Roll roll = question.hand.roll();
  const RollQuery listing{.max_grids = question.grids_to_seek(),
                          .should_stop = question.should_stop,
                          .at_least = score,
                          .at_most = score,
                          .count = question.count,
                          .report = question.report,
                          .keep = question.keep.grid,
                          .avoided = setup_.avoided.words().empty() ? nullptr : &setup_.avoided};
  Advice advice = question.familiar ? with_most_familiar(searches, question, listing)
                                    : Advice{searches.rolls.solve(roll, listing)};
  Answer& answer = advice.answer;
  if (question.alternatives && setup_.game.rules.use_all && answer.proved && !answer.score) {
    if (!searches.fullest) searches.fullest.emplace(searches.game, setup_.dictionary.trie);
    const FullestGrid fullest =
        searches.fullest->find(roll, {.should_stop = question.should_stop,
                                      .keep = listing.keep,
                                      .is_rare = rarity_for(question, setup_)});
    answer.partial = fullest.grid;
    answer.partial_proved = fullest.proved;
    answer.stopped = answer.stopped || !fullest.proved;
  }
  return advice;
}

/// The most familiar grid has a search of its own, so that it does not depend on the list.
Advice Advisor::with_most_familiar(Searches& searches, const Question& question,
                                   const RollQuery& listing) {
  const Roll roll = question.hand.roll();
  RollQuery one = listing;
  one.count = false;
  one.is_rare = rarity_for(question, setup_);
  Answer best = searches.rolls.solve(roll, one);
  if (best.stopped || (listing.max_grids == 1 && !listing.count)) return {std::move(best)};
  if (!best.score) {
    if (listing.count) best.count = 0;
    return {std::move(best)};
  }
  RollQuery ties = listing;
  ties.at_least = ties.at_most = best.score;
  Advice advice{searches.rolls.solve(roll, ties)};
  Answer& answer = advice.answer;
  expect_agreement(answer.stopped || answer.score == best.score, "a roll has two optima");
  answer.score = answer.upper_bound = best.score;
  answer.proved = true;
  answer.nodes += best.nodes;
  add_grids(answer, best.plays, setup_.game.alphabet);
  const auto is_shown = [&](const Play& play) { return play.grid == best.plays.front().grid; };
  advice.shown =
      std::find_if(answer.plays.begin(), answer.plays.end(), is_shown) - answer.plays.begin();
  return advice;
}

Answer Advisor::solve_big_hand(Searches& searches, const Question& question,
                               std::optional<int> score) {
  if (!searches.big_hands) searches.big_hands.emplace(searches.game, setup_.dictionary);
  const Dictionary* const familiar = question.familiar ? setup_.familiar_words() : nullptr;
  return searches.big_hands->solve(question.hand,
                                   {.keep = question.keep.grid,
                                    .familiar = familiar != nullptr ? &familiar->trie : nullptr,
                                    .at_most = score,
                                    .offer_alternatives = question.alternatives,
                                    .until_stopped = question.until_stopped,
                                    .should_stop = question.should_stop,
                                    .report = question.report});
}

Advisor::Searches& Advisor::polite_searches() {
  if (!polite_) polite_.emplace(setup_.without_offensive_words(), setup_.dictionary.trie);
  return *polite_;
}

/// Cuts the list, and chooses the grid to show. Where an offensive word would be seen and there may
/// be an equally good grid without one, it asks again without those words.
void Advisor::choose_grids(const Question& question, Advice& advice) {
  Answer& answer = advice.answer;
  Grid shown = advice.shown_grid();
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
      (may_list_better || may_show_better || setup_.is_offensive(answer.partial) ||
       setup_.is_offensive(answer.rearranged))) {
    const Advice polite = search(polite_searches(),
                                 {.hand = question.hand,
                                  .keep = question.keep,
                                  .max_grids = may_list_better ? question.max_grids : 1,
                                  .check_all_listed = false,
                                  .familiar = question.familiar,
                                  .alternatives = question.alternatives && !answer.score,
                                  .should_stop = question.should_stop},
                                 answer.score);
    if (add_polite_grids(answer, polite.answer, setup_.game.alphabet) &&
        setup_.is_offensive(shown)) {
      shown = polite.shown_grid();
    }
    if (polite.answer.partial.tiles().size() >= answer.partial.tiles().size()) {
      answer.partial = polite.answer.partial;
    }
    prefer_rearranged(polite.answer.rearranged, question, answer);
  }
  if (answer.plays.size() < 2) return;
  advice.shown = include_play({question.hand, shown}, answer, question.max_grids, setup_);
}

/// Adds what the hand allows if the kept tiles are given up: all of them, or a few.
void Advisor::weigh_kept_tiles(const Question& question, Advice& advice) {
  Answer& kept = advice.answer;
  const Game& game = setup_.game;
  // Without scores, one solution is as good as another.
  if (!game.scored() && (kept.score || !kept.rearranged.empty())) return;
  const Answer afresh = advise({.hand = question.hand,
                                .check_all_listed = false,
                                .familiar = question.familiar && !kept.score,
                                .should_stop = question.should_stop})
                            .answer;
  advice.without_keep = afresh;
  kept.stopped = afresh.stopped;
  if (kept.score || !afresh.score || question.hand.is_big() || !is_peel(question, game.rules))
    return;

  Question peel = question;
  peel.until_stopped = false;
  kept.rearranged = solve_big_hand(searches_, peel, {}).rearranged;
  if (setup_.is_offensive(kept.rearranged)) {
    prefer_rearranged(solve_big_hand(polite_searches(), peel, {}).rearranged, question, kept);
  }
  kept.stopped = is_due(question.should_stop);
}

}  // namespace cubes
