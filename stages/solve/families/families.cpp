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
struct Option {
  std::optional<Letter> tile;
  int gain;
  int faces;
};

std::vector<Option> options_of(const Die& die, const Game& game, const Merging& merging,
                               LetterSet usable, const Gains& gains) {
  std::map<Letter, int> faces;
  int cheapest = kMaxValue;
  for (const Letter face : die) {
    cheapest = std::min(cheapest, game.values[face]);
    if (face == kBlank || has(usable, face)) ++faces[merging(face)];
  }
  std::vector<Option> options;
  options.reserve(faces.size() + 1);
  for (const auto& [tile, count] : faces) {
    options.push_back({tile, gains.of_tile(game.values[tile]), count});
  }
  if (!game.rules.use_all) options.push_back({std::nullopt, -cheapest, 0});
  return options;
}

int best_of(const std::vector<Option>& options) {
  int best = -kMaxValue;
  for (const Option& option : options) best = std::max(best, option.gain);
  return best;
}

struct Tally {
  int gain = -kMaxDice * kMaxValue;
  __uint128_t throws = 0;  // of all the dice so far; whole numbers add up alike in any order
};
using Hands = absl::flat_hash_map<Roll, Tally>;

class FamilyLister {
 public:
  FamilyLister(const Game& game, const Merging& merging, LetterSet usable,
               const StopCheck& should_stop, const Switches& switches)
      : game_(game), should_stop_(should_stop), crossings_(game.rules.min_word, switches) {
    if (const std::optional<Box>& box = game.rules.box) {
      most_tiles_ = std::min(most_tiles_, box->rows * box->columns);
    }
    gains_ = Gains(game, crossings_.most(most_tiles_));
    for (const Die& die : game.dice)
      dice_.push_back(options_of(die, game, merging, usable, gains_));
    for (const Word& word : game.rules.required) required_.emplace_back(merging(word));
  }

  std::vector<Family> list(int least, int most) const {
    int to_come = gains_.base();
    for (const auto& options : dice_) to_come += best_of(options);
    Hands hands{{Roll(), {0, 1}}};
    for (const auto& options : dice_) {
      to_come -= best_of(options);
      hands = extend(hands, options, least - to_come);
    }
    std::vector<std::tuple<int, __uint128_t, Roll, int>> order;
    for (const auto& [hand, tally] : hands) {
      const Family family = family_of(hand, tally.gain);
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
  Hands extend(const Hands& hands, const std::vector<Option>& options, int least) const {
    Hands longer;
    longer.reserve(hands.size());
    std::size_t seen = 0;
    for (const auto& [hand, tally] : hands) {
      if (++seen % 1024 == 0 && is_due(should_stop_)) return {};
      for (const Option& option : options) {
        if (tally.gain + option.gain < least || (option.tile && hand.size() == most_tiles_))
          continue;
        Roll next = hand;
        if (option.tile) next.add(*option.tile);
        Tally& known = longer[next];
        known.gain = std::max(known.gain, tally.gain + option.gain);
        known.throws += tally.throws * option.faces;
      }
    }
    return longer;
  }

  Family family_of(const Roll& hand, int gain) const {
    std::array<int, kMaxDice> values{};
    int ceiling = gain;
    for (int i = 0; i < hand.size(); ++i) {
      values[i] = game_.values[hand[i]];
      ceiling += 2 * values[i] - gains_.of_tile(values[i]);
    }
    std::sort(values.begin(), values.begin() + hand.size());
    const int singles = std::max(0, hand.size() - crossings_.most(hand.size()));
    return {hand, ceiling, ceiling - std::accumulate(values.begin(), values.begin() + singles, 0)};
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
  std::vector<std::vector<Option>> dice_;
  std::vector<Roll> required_;
};

}  // namespace

int best_gain(const Die& die, const Game& game, LetterSet usable) {
  return best_of(options_of(die, game, Merging(), usable, Gains(game, kMaxDice)));
}

std::vector<Family> list_families(const Game& game, const Merging& merging, LetterSet usable,
                                  int least, int most, const StopCheck& should_stop,
                                  const Switches& switches) {
  return FamilyLister(game, merging, usable, should_stop, switches).list(least, most);
}

}  // namespace cubes
