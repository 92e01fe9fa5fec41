#include "solve/families/family_solver.h"

#include <algorithm>
#include <utility>

#include "solve/families/needless_blanks.h"
#include "solve/families/unmerge.h"

namespace cubes {

FamilySolver::FamilySolver(const Job& job, const MergedWords& words)
    : job_(job),
      words_(&words),
      complete_(job.game),
      needless_on_blanks_(needless_on_blanks(job.game, words.merging(), job.switches)),
      solver_(for_merged_words(job.game, words.merging()), words.trie(), job.switches) {}

void FamilySolver::use_words(const MergedWords& words) {
  words_ = &words;
  solver_.use_words(words.trie());
}

Effort FamilySolver::solve(const Family& family, const GridSink& sink,
                           const StopCheck& should_stop) {
  const int laid = value_of(family.hand, job_.game.values);
  const int leeway = std::min(0, job_.switches.leeway(Bound::kFamilies));
  bool stopped = false;
  const auto budget = [&] {
    if (stopped) return Task::kEnough;
    return std::clamp(family.ceiling + leeway - sink.wanted(), Task::kEnough, laid);
  };
  const std::uint64_t nodes = solver_.nodes();
  bool survived = false;
  int steps = 0;
  const auto viable = [&](const std::vector<Tile>& tiles, unsigned chosen) {
    constexpr int kStepsPerCheck = 32;
    if (++steps % kStepsPerCheck == 0) stopped = is_due(should_stop);
    return !stopped && complete_.can_show(faces_of(tiles, chosen));
  };
  const auto visit = [&](const Grid& merged, int loss) {
    survived = true;
    // A merged grid that is its own transpose stands for each true grid and its transpose.
    const bool twice = sink.once && merged == merged.transposed();
    const auto offer_true = [&](const std::vector<Tile>& tiles) {
      const Grid grid(tiles);
      if (!twice || !(grid.transposed() < grid)) offer(grid, complete_, job_.game.values, sink);
      return loss <= budget();
    };
    unmerge(merged, *words_, job_.game.rules, {viable, offer_true});
    return budget();
  };

  TrueLetters true_letters = words_->true_letters();
  // True required words prune more, but a grid may then be visited twice; see agreement.h.
  if (!sink.once) true_letters.required = job_.game.rules.required;
  solver_.load(family.hand, {}, sink.only_best ? needless_on_blanks_ : 0);
  const Subrack hand = solver_.rack().all();
  const std::size_t words = solver_.admit(solver_.longest_word(hand, budget()));
  constexpr std::size_t kWordsPerCheck = 200;  // the checks are the measure of the work
  for (std::size_t i = kWordsPerCheck; i < words && !stopped; i += kWordsPerCheck) {
    stopped = is_due(should_stop);
  }
  solver_.lay({.hand = hand,
               .budget = budget(),
               .visit = visit,
               .should_stop = should_stop,
               .true_letters = true_letters,
               .once = sink.once});
  return {solver_.nodes() - nodes, survived};
}

}  // namespace cubes
