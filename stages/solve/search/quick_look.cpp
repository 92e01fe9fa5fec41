#include "solve/search/quick_look.h"

namespace cubes {

void QuickLook::within(int allowance, int length, std::uint64_t steps) const {
  solver.admit(length);
  const bool no_single = allowance == 0 && solver.game().rules.min_word == 2;  // not even a blank
  standing.lay(solver,
               {.hand = solver.rack().all(),
                .should_stop = should_stop,
                .without_avoided = true,
                .max_steps = steps,
                .max_singles = no_single ? 0 : kMaxDice,
                .max_length = length},
               0, allowance);
}

void QuickLook::at_short_words() const {
  constexpr int kShort = 4;
  constexpr std::size_t kManyWords = 1200;
  const int longest = solver.longest_word(solver.rack().all(), standing.least);
  for (int length = solver.game().rules.min_word; length < longest; ++length) {
    if (standing.done() || is_due(should_stop)) return;
    const std::size_t words = solver.admit(length);
    if (words >= kManyWords || (standing.least == 0 && length == kShort)) {
      within(standing.least, length, 2000 + 3 * words);
    }
  }
}

/// The most valuable short word alone, and then all the tiles that some word holds.
void QuickLook::for_any_grid(std::uint64_t steps) const {
  if (!solver.kept().empty() && !solver.game().rules.use_all) {
    return for_any_grid_round_kept_tiles(steps);
  }
  const Rack& rack = solver.rack();
  const Game& game = solver.game();
  int length = game.rules.min_word + 1;
  for (const Word& word : game.rules.required) length = std::max(length, word.size());
  solver.admit(length);
  const auto penalty = [&](Subrack hand) {
    return kUnusedFactor * value_of(rack.faces(rack.all() - hand), game.values);
  };
  Subrack word = 0;
  for (const Anagrams& some : solver.anagrams()) {
    if (some.length <= length && (word == 0 || penalty(some.subrack) < penalty(word)))
      word = some.subrack;
  }
  Subrack usable = 0;
  for (const Rack::Kind& tile : rack.kinds()) {
    if (solver.can_use(tile)) usable += tile.count * tile.one;
  }
  for (const Subrack hand : {word, usable}) {
    if (hand == 0 || (game.rules.use_all && hand != rack.all())) continue;
    standing.lay(
        solver,
        {.hand = hand, .should_stop = should_stop, .max_steps = steps, .max_length = length},
        penalty(hand), standing.wanted());
  }
}

/// One search that may leave any tiles over, where the rounds would try each hand by itself.
void QuickLook::for_any_grid_round_kept_tiles(std::uint64_t steps) const {
  solver.admit(solver.longest_word(solver.rack().all(), kNoGrid));
  bool found = false;
  const auto offer = [&](const Grid& grid, int loss) {
    const int unused = standing.value - value_of(grid.faces(), solver.game().values);
    standing.best.offer(standing.roll, grid, 2 * standing.value - kUnusedFactor * unused - loss);
    found = true;
    return Task::kEnough;
  };
  const bool complete = solver.lay({.hand = solver.rack().all(),
                                    .budget = 2 * standing.value,
                                    .visit = offer,
                                    .should_stop = should_stop,
                                    .may_leave_tiles = true,
                                    .max_steps = steps});
  if (complete && !found && !is_due(should_stop)) standing.rule_out_all();
}

}  // namespace cubes
