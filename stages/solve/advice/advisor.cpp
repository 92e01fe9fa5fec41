#include "solve/advice/advisor.h"

#include <functional>
#include <utility>

#include "solve/advice/listing.h"

namespace cubes {
namespace {

/// Empty where rare words do not matter.
std::function<bool(const Word&)> rarity_for(const Question& question, const Setup& setup) {
  if (!question.familiar) return {};
  return [familiar = setup.familiar_words()](const Word& word) {
    return familiar != nullptr && !familiar->contains(word);
  };
}

/// Whether the player has drawn a few tiles, and must add them all to a grid that is otherwise
/// free.
bool is_peel(const Question& question, const Rules& rules) {
  constexpr int kMostDrawn = 3;
  return rules.use_all && rules.required.empty() && !rules.box &&
         question.hand.size() <= std::ssize(question.keep.grid.tiles()) + kMostDrawn;
}

}  // namespace

Advisor::Advisor(const Setup& setup) : setup_(setup), rolls_(setup.game, setup.dictionary.trie) {}

Advice Advisor::advise(const Question& question) {
  refuse_unanswerable(question, setup_.game, {"roll"});
  Advice advice = question.hand.is_big() ? Advice{solve_big_hand(question)} : advise_roll(question);
  if (question.alternatives && question.keeps() && !advice.answer.stopped) {
    weigh_kept_tiles(question, advice);
  }
  return advice;
}

Advice Advisor::advise_roll(const Question& question) {
  const Roll roll = question.hand.roll();
  const Query listing{.max_grids = question.grids_to_seek(),
                      .should_stop = question.should_stop,
                      .count = question.count,
                      .report = question.report,
                      .keep = question.keep.grid};
  Advice advice = question.familiar ? with_most_familiar(question, listing)
                                    : Advice{rolls_.solve(roll, listing)};
  Answer& answer = advice.answer;
  cut_list(answer, question.max_grids);

  if (question.alternatives && setup_.game.rules.use_all && answer.proved && !answer.score) {
    if (!fullest_) fullest_.emplace(setup_.game, setup_.dictionary.trie);
    const FullestGrid fullest = fullest_->find(roll, {.should_stop = question.should_stop,
                                                      .keep = listing.keep,
                                                      .is_rare = rarity_for(question, setup_)});
    answer.partial = fullest.grid;
    answer.partial_proved = fullest.proved;
    answer.stopped = answer.stopped || !fullest.proved;
  }
  return advice;
}

/// The most familiar grid has a search of its own, so that it does not depend on the list.
Advice Advisor::with_most_familiar(const Question& question, const Query& listing) {
  const Roll roll = question.hand.roll();
  Answer best = rolls_.solve(roll, {.should_stop = listing.should_stop,
                                    .report = listing.report,
                                    .keep = listing.keep,
                                    .is_rare = rarity_for(question, setup_)});
  if (best.stopped || (listing.max_grids == 1 && !listing.count)) return {std::move(best)};
  if (!best.score) {
    if (listing.count) best.count = 0;
    return {std::move(best)};
  }

  Query ties = listing;
  ties.at_least = ties.at_most = best.score;
  Advice advice{rolls_.solve(roll, ties)};
  Answer& answer = advice.answer;
  answer.score = answer.upper_bound = best.score;
  answer.proved = true;
  answer.nodes += best.nodes;
  advice.shown = include_play(best.plays.front(), answer, question.max_grids, setup_.game.alphabet);
  return advice;
}

Answer Advisor::solve_big_hand(const Question& question) {
  if (!big_hands_) big_hands_.emplace(setup_.game, setup_.dictionary);
  return big_hands_->solve(question.hand,
                           {.keep = question.keep.grid,
                            .familiar = question.familiar ? setup_.familiar_words() : nullptr,
                            .offer_alternatives = question.alternatives,
                            .until_stopped = question.until_stopped,
                            .should_stop = question.should_stop,
                            .report = question.report});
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
  const Answer moved = solve_big_hand(peel);
  kept.rearranged = moved.rearranged;
  kept.stopped = kept.stopped || moved.stopped;
}

}  // namespace cubes
