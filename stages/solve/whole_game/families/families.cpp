// Families are listed die by die. A partial selection is dropped once the best that the other dice
// can gain, while showing the required letters that it still lacks, falls short.
#include "solve/whole_game/families/families.h"

#include <cmath>
#include <iterator>
#include <map>
#include <numeric>
#include <tuple>

#include "solve/bounds/counting.h"
#include "solve/whole_game/families/folded_blanks.h"
#include "solve/whole_game/families/required_dice.h"
#include "solve/whole_game/forced_singles.h"
#include "solve/whole_game/gains.h"

namespace cubes {
namespace {

/// What may become of a die: it is laid as a merged letter, or left unused.
struct DieUse {
  std::optional<Letter> tile;
  int gain = 0;     ///< The most that it adds to a score, by gains.h.
  int ceiling = 0;  ///< The same if it is crossed.
  int faces = 0;
  RequiredSet serves = 0;  ///< If any, it shows one of these, which are all the same letter.

  /// What is lacking after it; none if it serves for a letter that is not lacking.
  std::optional<RequiredSet> after(RequiredSet lacking) const {
    const unsigned useful = lacking & serves;
    if (serves != 0 && useful == 0) return std::nullopt;
    return lacking ^ (useful & -useful);
  }
};

int most_gain(const std::vector<DieUse>& uses) {
  int most = 0;
  for (const DieUse& use : uses) most = std::max(most, use.gain);
  return most;
}

struct Tally {
  int gain = -kNoGrid;
  int ceiling = -kNoGrid;
  std::uint64_t throws = 0;
};
/// By their tiles, and the required letters that they lack.
using PartialSelections = absl::flat_hash_map<std::pair<Roll, RequiredSet>, Tally>;

class FamilyLister {
 public:
  FamilyLister(const Job& job, const Playable& playable, const Merging& merging)
      : game_(job.game),
        merging_(merging),
        crossings_(game_.rules.min_word, job.switches),
        gains_(game_, most_crossings(most_tiles_), playable.crossable),
        required_(game_.rules, job.switches),
        folded_(folded_letters(game_, merging, job.switches)),
        blank_leeway_(std::min(0, job.switches.leeway(Bound::kFoldedBlanks))) {
    for (const Die& die : game_.dice) dice_.push_back(uses_of(die, playable.letters));
    // With the dice that gain least first, the partial selections stay few for longest.
    absl::c_stable_sort(dice_,
                        [](const auto& a, const auto& b) { return most_gain(a) < most_gain(b); });
    to_come_.assign(dice_.size() + 1, std::vector(required_.all() + 1, -kNoGrid));
    for (int lacking = 0; lacking <= required_.all(); ++lacking) {
      if (required_.may_lack(lacking)) to_come_.back()[lacking] = gains_.base();
    }
    for (std::size_t die = dice_.size(); die-- > 0;) look_ahead(die);
  }

  std::optional<std::vector<Family>> list(int least, std::size_t room,
                                          const StopCheck& should_stop) const {
    PartialSelections selections{{{Roll(), required_.all()}, {0, 0, 1}}};
    for (std::size_t die = 0; die < dice_.size(); ++die) {
      PartialSelections longer;
      longer.reserve(selections.size());
      std::size_t seen = 0;
      for (const auto& selection : selections) {
        constexpr int kSelectionsPerCheck = 64;
        if (++seen % kSelectionsPerCheck == 0 && is_due(should_stop)) return std::nullopt;
        // The checks go on, so that their number does not depend on the order of the selections.
        if (longer.size() <= room) extend(selection, die, least, longer);
      }
      if (longer.size() > room) return std::nullopt;
      selections = std::move(longer);
    }
    return in_order(selections, least);
  }

 private:
  std::vector<DieUse> uses_of(const Die& die, LetterSet usable) const {
    std::map<std::pair<Letter, RequiredSet>, DieUse> by_kind;
    const auto add = [&](Letter face, Letter tile, RequiredSet serves) {
      DieUse& use = by_kind[{tile, serves}];
      const int ceiling =
          face == kBlank ? game_.values[tile] + blank_leeway_ : 2 * game_.values[face];
      use = {tile, std::max(use.gain, gains_.by_face()[face]), std::max(use.ceiling, ceiling),
             use.faces + 1, serves};
    };
    int cheapest = kMaxValue;
    for (const Letter face : die) {
      cheapest = std::min(cheapest, game_.values[face]);
      for (const int letter : Members(face == kBlank ? usable : usable & bit(face))) {
        const Letter tile = face == kBlank && !has(folded_, letter) ? kBlank : merging_(letter);
        add(face, tile, 0);
        if (required_.of(letter) != 0) add(face, tile, required_.of(letter));
      }
    }
    std::vector<DieUse> uses;
    uses.reserve(by_kind.size() + 1);
    for (const auto& [kind, use] : by_kind) uses.push_back(use);
    if (!game_.rules.use_all) uses.push_back({std::nullopt, -cheapest, -cheapest});
    return uses;
  }

  void look_ahead(std::size_t die) {
    for (std::size_t lacking = 0; lacking < to_come_[die].size(); ++lacking) {
      for (const DieUse& use : dice_[die]) {
        const std::optional<RequiredSet> after = use.after(lacking);
        if (!after || to_come_[die + 1][*after] == -kNoGrid) continue;
        int& most = to_come_[die][lacking];
        most = std::max(most, use.gain + to_come_[die + 1][*after]);
      }
    }
  }

  /// Adds the selections with one more die that can still gain at least `least`.
  void extend(const PartialSelections::value_type& partial, std::size_t die, int least,
              PartialSelections& longer) const {
    const auto& [selection, lacking] = partial.first;
    const Tally& tally = partial.second;
    for (const DieUse& use : dice_[die]) {
      const std::optional<RequiredSet> after = use.after(lacking);
      if (!after || tally.gain + use.gain + to_come_[die + 1][*after] < least) continue;
      if (use.tile && selection.size() == most_tiles_) continue;
      Roll next = selection;
      if (use.tile) next.add(*use.tile);
      Tally& known = longer[{next, die + 1 < dice_.size() ? *after : 0}];
      known.gain = std::max(known.gain, tally.gain + use.gain);
      known.ceiling = std::max(known.ceiling, tally.ceiling + use.ceiling);
      known.throws += tally.throws * use.faces;
    }
  }

  std::vector<Family> in_order(const PartialSelections& selections, int least) const {
    std::vector<Family> families;
    for (const auto& [key, tally] : selections) {
      const Roll& selection = key.first;
      const int bound =
          std::min(tally.ceiling - counted_loss(selection), gains_.base() + tally.gain);
      if (bound >= least && selection.size() >= game_.rules.min_word) {
        families.push_back({selection, tally.ceiling, bound, tally.throws});
      }
    }
    absl::c_sort(families, [](const Family& a, const Family& b) {
      return std::tie(a.bound, a.throws, a.selection) > std::tie(b.bound, b.throws, b.selection);
    });
    return families;
  }

  /// In a grid of at most so many tiles; a long required word leaves room for few.
  int most_crossings(int tiles) const {
    int most = crossings_.most(tiles);
    for (const Word& word : game_.rules.required) {
      if (word.size() <= tiles) most = std::min(most, crossings_.most(tiles, word.size()));
    }
    return most;
  }

  int counted_loss(const Roll& selection) const {
    std::array<int, kMaxDice> values{};
    for (int i = 0; i < selection.size(); ++i) values[i] = game_.values[selection[i]];
    std::sort(values.begin(), values.begin() + selection.size());
    const int singles = std::max(0, selection.size() - most_crossings(selection.size()));
    return std::accumulate(values.begin(), values.begin() + singles, 0);
  }

  const Game& game_;
  const Merging& merging_;
  const CrossingCounts crossings_;
  const int most_tiles_ = most_tiles(game_);
  const Gains gains_;
  const RequiredDice required_;
  const LetterSet folded_;
  const int blank_leeway_;
  std::vector<std::vector<DieUse>> dice_;
  /// The most that the dice from one on can gain, by the required letters that they must show.
  std::vector<std::vector<int>> to_come_;
};

/// Parts families into those that have at least `count` tiles of a face, and the others.
struct Cut {
  Letter face;
  int count;
};

/// How many of some families have each face how often.
class Census {
 public:
  explicit Census(std::span<const Family> families) : size_(static_cast<int>(families.size())) {
    for (const Family& family : families) {
      int copy = 0;
      for (int i = 0; i < family.selection.size(); ++i) {
        const Letter face = family.selection[i];
        copy = i > 0 && face == family.selection[i - 1] ? copy + 1 : 1;
        if (at_least_[face][copy]++ == 0) tiles.add(face);
      }
    }
  }

  Hand tiles;  ///< The fewest that hold each of them.

  /// None if the families can be a group.
  std::optional<Cut> cut(Letters rarest_first, int most_families) const {
    const int blanks = tiles.count(kBlank);
    if (blanks > 0 && at_least_[kBlank][blanks] < size_) return Cut{kBlank, blanks};
    constexpr int kShared = 2;  // to start from; with one or three, proofs take a tenth longer
    int shared = 0;
    for (const Letter letter : rarest_first) {
      if (at_least_[letter][1] == 0) continue;
      if (at_least_[letter][1] < size_) return Cut{letter, 1};
      if (++shared == kShared) break;
    }
    // The best cut takes the largest factor off the number of subracks, for the most families.
    Cut best{};
    double most_gain = 0;
    double subracks = 1;
    for (Letter face = 0; face <= kMaxAlphabet; ++face) {
      const int most = tiles.count(face);
      subracks *= most + 1;
      for (int count = 1; count <= most; ++count) {
        const double gain = (size_ - at_least_[face][count]) * std::log((most + 1.0) / count);
        if (gain > most_gain) best = {face, count};
        most_gain = std::max(most_gain, gain);
      }
    }
    if (size_ <= most_families && subracks <= kMaxSubracks && tiles.size() <= kMaxRack)
      return std::nullopt;
    return best;
  }

 private:
  int size_;
  PerLetter<std::array<int, kMaxDice + 1>> at_least_{};
};

}  // namespace

std::vector<FamilyGroup> group_families(std::span<Family> families, Letters rarest_first,
                                        int most_families) {
  if (families.empty()) return {};
  const Census census(families);
  const std::optional<Cut> cut = census.cut(rarest_first, most_families);
  if (!cut) return {{families, census.tiles}};
  const auto others = absl::c_stable_partition(families, [&](const Family& family) {
    return family.selection.count(cut->face) >= cut->count;
  });
  std::vector<FamilyGroup> groups =
      group_families({families.begin(), others}, rarest_first, most_families);
  absl::c_move(group_families({others, families.end()}, rarest_first, most_families),
               std::back_inserter(groups));
  return groups;
}

std::optional<std::vector<Family>> list_families(const Job& job, const Playable& playable,
                                                 const Merging& merging, int least,
                                                 std::size_t room, const StopCheck& should_stop) {
  return FamilyLister(job, playable, merging).list(least, room, should_stop);
}

}  // namespace cubes
