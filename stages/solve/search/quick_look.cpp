#include "solve/search/quick_look.h"

namespace cubes {

void QuickLook::within(int allowance, int length, std::uint64_t steps) const {
  solver.admit(length);
  const bool no_single = allowance == 0 && solver.game().rules.min_word == 2;  // not even a blank
  standing.lay(solver,
               {.hand = solver.rack().all(),
                .should_stop = should_stop,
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

}  // namespace cubes
