#include "solve/families/families.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "common/game/bits.h"

namespace cubes {
namespace {

/// What may become of a die: it is laid as a merged letter, or left unused.
struct Fate {
  std::optional<Letter> tile;
  int gain;
  int faces;
};

std::vector<Fate> fates_of(const Die& die, const Game& game, const Merging& merging,
                           LetterSet usable) {
  std::map<Letter, int> faces;
  int cheapest = kMaxValue;
  for (const Letter face : die) {
    cheapest = std::min(cheapest, game.values[face]);
    if (face == kBlank || has(usable, face)) ++faces[merging(face)];
  }
  std::vector<Fate> fates;
  fates.reserve(faces.size() + 1);
  for (const auto& [tile, count] : faces) fates.push_back({tile, 2 * game.values[tile], count});
  if (!game.rules.use_all) fates.push_back({std::nullopt, -cheapest, 0});
  return fates;
}

struct Tally {
  int gain = -kMaxDice * kMaxValue;
  __uint128_t throws = 0;  // of all the dice so far; whole numbers add up alike in any order
};
using Hands = absl::flat_hash_map<Roll, Tally>;

/// The hands after one more die, of those that gain at least `least`.
Hands extend(const Hands& hands, const std::vector<Fate>& fates, int least,
             const StopCheck& should_stop) {
  Hands longer;
  longer.reserve(hands.size());
  std::size_t seen = 0;
  for (const auto& [hand, tally] : hands) {
    if (++seen % 1024 == 0 && is_due(should_stop)) return {};
    for (const Fate& fate : fates) {
      if (tally.gain + fate.gain < least) continue;
      Roll next = hand;
      if (fate.tile) next.add(*fate.tile);
      Tally& known = longer[next];
      known.gain = std::max(known.gain, tally.gain + fate.gain);
      known.throws += tally.throws * fate.faces;
    }
  }
  return longer;
}

}  // namespace

int best_gain(const Die& die, const Game& game, LetterSet usable) {
  int best = -kMaxValue;
  for (const Fate& fate : fates_of(die, game, Merging(), usable)) best = std::max(best, fate.gain);
  return best;
}

std::vector<Family> list_families(const Game& game, const Merging& merging, LetterSet usable,
                                  int least, int most, const StopCheck& should_stop) {
  int to_come = 0;
  for (const Die& die : game.dice) to_come += best_gain(die, game, usable);
  Hands hands{{Roll(), {0, 1}}};
  for (const Die& die : game.dice) {
    to_come -= best_gain(die, game, usable);
    hands = extend(hands, fates_of(die, game, merging, usable), least - to_come, should_stop);
  }
  std::vector<std::tuple<int, __uint128_t, Roll>> order;
  for (const auto& [hand, tally] : hands) {
    if (tally.gain <= most && hand.size() >= game.rules.min_word) {
      order.emplace_back(tally.gain, tally.throws, hand);
    }
  }
  std::sort(order.rbegin(), order.rend());
  std::vector<Family> families;
  families.reserve(order.size());
  for (const auto& [ceiling, throws, hand] : order) families.push_back({hand, ceiling, ceiling});
  return families;
}

}  // namespace cubes
