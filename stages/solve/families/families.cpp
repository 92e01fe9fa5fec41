#include "solve/families/families.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <optional>
#include <tuple>

#include "common/game/bits.h"
#include "solve/bounds/counting.h"
#include "solve/families/gains.h"

namespace cubes {
namespace {

/// What may become of a die: it is laid as a merged letter, or left unused.
struct DieUse {
  std::optional<Letter> tile;
  int gain = 0;     ///< The most that it adds to a score, by gains.h.
  int ceiling = 0;  ///< The same if it is crossed.
  int faces = 0;
};

std::vector<DieUse> uses_of(const Die& die, const Game& game, const Merging& merging,
                            LetterSet usable, const Gains& gains) {
  std::map<Letter, DieUse> by_tile;
  int cheapest = kMaxValue;
  for (const Letter face : die) {
    const int value = game.values[face];
    cheapest = std::min(cheapest, value);
    if (face != kBlank && !has(usable, face)) continue;
    DieUse& use = by_tile[merging(face)];
    use = {merging(face), std::max(use.gain, gains.of_tile(value)),
           std::max(use.ceiling, 2 * value), use.faces + 1};
  }
  std::vector<DieUse> uses;
  uses.reserve(by_tile.size() + 1);
  for (const auto& [tile, use] : by_tile) uses.push_back(use);
  if (!game.rules.use_all) uses.push_back({std::nullopt, -cheapest, -cheapest, 0});
  return uses;
}

int best_gain(const std::vector<DieUse>& uses) {
  int best = -kMaxValue;
  for (const DieUse& use : uses) best = std::max(best, use.gain);
  return best;
}

struct Tally {
  int gain = -kNoGrid;
  int ceiling = -kNoGrid;
  __uint128_t throws = 0;  // of all the dice so far; whole numbers add up alike in any order
};
using PartialHands = absl::flat_hash_map<Roll, Tally>;

class FamilyLister {
 public:
  FamilyLister(const Game& game, const Merging& merging, LetterSet usable,
               const StopCheck& should_stop, const Switches& switches)
      : game_(game), should_stop_(should_stop), crossings_(game.rules.min_word, switches) {
    if (const std::optional<Box>& box = game.rules.box) {
      most_tiles_ = std::min(most_tiles_, box->rows * box->columns);
    }
    gains_ = Gains(game, crossings_.most(most_tiles_));
    for (const Die& die : game.dice) dice_.push_back(uses_of(die, game, merging, usable, gains_));
    for (const Word& word : game.rules.required) required_.emplace_back(merging(word));
  }

  std::vector<Family> list(int least, int most) const {
    int to_come = gains_.base();
    for (const auto& uses : dice_) to_come += best_gain(uses);
    PartialHands hands{{Roll(), {0, 0, 1}}};
    for (const auto& uses : dice_) {
      to_come -= best_gain(uses);
      hands = extend(hands, uses, least - to_come);
    }
    std::vector<std::tuple<int, __uint128_t, Roll, int>> order;
    for (const auto& [hand, tally] : hands) {
      const Family family = family_of(hand, tally);
      if (family.bound >= least && family.bound <= most && has_enough_tiles(hand)) {
        order.emplace_back(family.bound, tally.throws, hand, family.ceiling);
      }
    }
    std::sort(order.rbegin(), order.rend());
    std::vector<Family> families;
    families.reserve(order.size());
    for (const auto& [bound, throws, hand, ceiling] : order) {
      families.push_back({hand, ceiling, bound});
    }
    return families;
  }

 private:
  /// The hands after one more die, of those that gain at least `least`.
  PartialHands extend(const PartialHands& hands, const std::vector<DieUse>& uses, int least) const {
    PartialHands longer;
    longer.reserve(hands.size());
    std::size_t seen = 0;
    for (const auto& [hand, tally] : hands) {
      if (++seen % 1024 == 0 && is_due(should_stop_)) return {};
      for (const DieUse& use : uses) {
        if (tally.gain + use.gain < least || (use.tile && hand.size() == most_tiles_)) continue;
        Roll next = hand;
        if (use.tile) next.add(*use.tile);
        Tally& known = longer[next];
        known.gain = std::max(known.gain, tally.gain + use.gain);
        known.ceiling = std::max(known.ceiling, tally.ceiling + use.ceiling);
        known.throws += tally.throws * use.faces;
      }
    }
    return longer;
  }

  Family family_of(const Roll& hand, const Tally& tally) const {
    std::array<int, kMaxDice> values{};
    for (int i = 0; i < hand.size(); ++i) values[i] = game_.values[hand[i]];
    std::sort(values.begin(), values.begin() + hand.size());
    const int singles = std::max(0, hand.size() - crossings_.most(hand.size()));
    const int loss = std::accumulate(values.begin(), values.begin() + singles, 0);
    return {hand, tally.ceiling, std::min(tally.ceiling - loss, gains_.base() + tally.gain)};
  }

  /// For a word, and for each required word.
  bool has_enough_tiles(const Roll& hand) const {
    const auto spells = [&](const Roll& word) {
      Roll left = hand;
      return std::all_of(word.begin(), word.end(),
                         [&](Letter letter) { return left.remove(letter) || left.remove(kBlank); });
    };
    return hand.size() >= game_.rules.min_word &&
           std::all_of(required_.begin(), required_.end(), spells);
  }

  const Game& game_;
  const StopCheck& should_stop_;
  const CrossingCounts crossings_;
  int most_tiles_ = static_cast<int>(game_.dice.size());
  Gains gains_{game_, kMaxDice};
  std::vector<std::vector<DieUse>> dice_;
  std::vector<Roll> required_;
};

}  // namespace

std::vector<Family> list_families(const Game& game, const Merging& merging, LetterSet usable,
                                  int least, int most, const StopCheck& should_stop,
                                  const Switches& switches) {
  return FamilyLister(game, merging, usable, should_stop, switches).list(least, most);
}

}  // namespace cubes
