#include "solve/families/family_solver.h"

#include <algorithm>
#include <utility>

#include "solve/families/unmerge.h"

namespace cubes {

FamilySolver::FamilySolver(const Job& job, const MergedWords& words)
    : job_(job),
      words_(&words),
      complete_(job.game),
      solver_(for_merged_words(job.game, words.merging()), words.trie(), job.switches) {}

void FamilySolver::use_words(const MergedWords& words) {
  words_ = &words;
  solver_.use_words(words.trie());
}

FamilySolver::Outcome FamilySolver::solve(const Family& family, const GridSink& sink) {
  const Values& values = job_.game.values;
  const int laid = value_of(family.hand, values);
  const int leeway = std::min(0, job_.switches.leeway(Bound::kFamilies));
  const auto budget = [&] {
    return std::clamp(family.ceiling + leeway - sink.wanted(), Task::kEnough, laid);
  };
  const std::uint64_t nodes = solver_.nodes();
  Outcome outcome{.bound = sink.wanted() - 1};
  const auto visit = [&](const Grid& merged, int loss) {
    outcome.survived = true;
    // A merged grid that is its own transpose stands for each true grid and its transpose.
    const bool twice = sink.once && merged == merged.transposed();
    const unsigned crossed = merged.crossed_tiles();
    const auto viable = [&](const std::vector<Tile>& tiles, unsigned chosen) {
      return complete_.can_show(faces_of(tiles, chosen)) && !is_due(job_.should_stop);
    };
    const auto offer = [&](const std::vector<Tile>& tiles) {
      const Grid grid(tiles);
      if (twice && grid.transposed() < grid) return true;
      const Roll roll = *complete_(grid.faces());
      int score = -value_of(roll, values);  // each tile makes up for that, and then counts
      for (std::size_t i = 0; i < tiles.size(); ++i) {
        score += values[tiles[i].face()] * (has(crossed, i) ? 3 : 2);
      }
      sink.offer(roll, grid, score);
      outcome.bound = std::max(outcome.bound, score);
      return loss <= budget();
    };
    unmerge(merged, *words_, job_.game.rules, {viable, offer});
    return budget();
  };

  solver_.load(family.hand);
  const Subrack hand = solver_.rack().all();
  solver_.admit(solver_.longest_word(hand, budget()));
  solver_.lay({.hand = hand,
               .budget = budget(),
               .visit = visit,
               .should_stop = job_.should_stop,
               .true_letters = words_->true_letters(),
               .once = sink.once});
  outcome.bound = std::min(family.bound, std::max(outcome.bound, sink.wanted() - 1));
  outcome.nodes = solver_.nodes() - nodes;
  return outcome;
}

}  // namespace cubes
