// One switch for each bound, and for each method that another could stand in for, so that tests and
// benchmarks can show what it does.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cubes {

enum class Bound : std::uint8_t {
  kPartition,
  kParts,
  kShapes,
  kCounting,
  kPatterns,
  kUncrossable,
  kMirror,
  kBlanks,
  kRequired,
  kBox,
  kBridges,
  kRareWords,
  kFamilies,
  kAgreement,
  kWordCeiling,
  kRequiredDice,
  kNeedlessBlanks,
  kWordValues,
  kOpenings,
  kForcedSingles,
  kSwaps,
  kRollCeiling,
  kPartialRolls,
  kNoWord,
  kNoCrossing,
  kTilePrices,
  kAdditions,
  kReach,
  kFewestLeftOver,
  kByGroups,
  kByRows,
  kByWords,
  kSweeper,
};

/// The search that a bound prunes. All the others use one roll's bounds too. A method
/// prunes nothing, so it can only be on or off.
enum class Pruned : std::uint8_t {
  kRoll,
  kKept,
  kFamiliar,
  kMaximum,
  kTable,
  kRanking,
  kBigHand,
  kPartialGrid,
  kNothing
};

struct NamedBound {
  Bound bound;
  std::string_view name;
  Pruned search;
};
inline constexpr auto kBounds = std::to_array<NamedBound>({
    {Bound::kPartition, "partition", Pruned::kRoll},
    {Bound::kParts, "parts", Pruned::kRoll},
    {Bound::kShapes, "shapes", Pruned::kRoll},
    {Bound::kCounting, "counting", Pruned::kRoll},
    {Bound::kPatterns, "patterns", Pruned::kRoll},
    {Bound::kUncrossable, "uncrossable", Pruned::kRoll},
    {Bound::kMirror, "mirror", Pruned::kRoll},
    {Bound::kBlanks, "blanks", Pruned::kRoll},
    {Bound::kRequired, "required", Pruned::kRoll},
    {Bound::kBox, "box", Pruned::kRoll},
    {Bound::kBridges, "bridges", Pruned::kKept},
    {Bound::kRareWords, "rare_words", Pruned::kFamiliar},
    {Bound::kFamilies, "families", Pruned::kMaximum},
    {Bound::kAgreement, "agreement", Pruned::kMaximum},
    {Bound::kWordCeiling, "word_ceiling", Pruned::kMaximum},
    {Bound::kRequiredDice, "required_dice", Pruned::kMaximum},
    {Bound::kNeedlessBlanks, "needless_blanks", Pruned::kMaximum},
    {Bound::kWordValues, "word_values", Pruned::kMaximum},
    {Bound::kOpenings, "openings", Pruned::kMaximum},
    {Bound::kForcedSingles, "forced_singles", Pruned::kMaximum},
    {Bound::kSwaps, "swaps", Pruned::kTable},
    {Bound::kRollCeiling, "roll_ceiling", Pruned::kRanking},
    {Bound::kPartialRolls, "partial_rolls", Pruned::kRanking},
    {Bound::kNoWord, "no_word", Pruned::kBigHand},
    {Bound::kNoCrossing, "no_crossing", Pruned::kBigHand},
    {Bound::kTilePrices, "tile_prices", Pruned::kBigHand},
    {Bound::kAdditions, "additions", Pruned::kBigHand},
    {Bound::kReach, "reach", Pruned::kBigHand},
    {Bound::kFewestLeftOver, "fewest_left_over", Pruned::kPartialGrid},
    {Bound::kByGroups, "by_groups", Pruned::kNothing},
    {Bound::kByRows, "by_rows", Pruned::kNothing},
    {Bound::kByWords, "by_words", Pruned::kNothing},
    {Bound::kSweeper, "sweeper", Pruned::kNothing},
});

/// Each bound compares a need with a limit, and adds its leeway to the limit.
class Switches {
 public:
  static constexpr int kOn = 0;
  static constexpr int kOff = 1 << 20;
  static constexpr int kTooTight = -1;  ///< Wrong on purpose: the tests must catch it.

  int leeway(Bound bound) const { return leeways_[static_cast<int>(bound)]; }
  bool off(Bound bound) const { return leeway(bound) == kOff; }
  Switches& set(Bound bound, int leeway) {
    leeways_[static_cast<int>(bound)] = leeway;
    return *this;
  }

 private:
  std::array<int, kBounds.size()> leeways_{};
};

}  // namespace cubes
