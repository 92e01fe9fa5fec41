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
  kFoldedBlanks,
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
inline constexpr auto kBounds = [] {
  using enum Bound;
  using enum Pruned;
  return std::to_array<NamedBound>({
      {kPartition, "partition", kRoll},
      {kParts, "parts", kRoll},
      {kShapes, "shapes", kRoll},
      {kCounting, "counting", kRoll},
      {kPatterns, "patterns", kRoll},
      {kUncrossable, "uncrossable", kRoll},
      {kMirror, "mirror", kRoll},
      {kBlanks, "blanks", kRoll},
      {kRequired, "required", kRoll},
      {kBox, "box", kRoll},
      {kBridges, "bridges", kKept},
      {kRareWords, "rare_words", kFamiliar},
      {kFamilies, "families", kMaximum},
      {kAgreement, "agreement", kMaximum},
      {kWordCeiling, "word_ceiling", kMaximum},
      {kRequiredDice, "required_dice", kMaximum},
      {kFoldedBlanks, "folded_blanks", kMaximum},
      {kWordValues, "word_values", kMaximum},
      {kOpenings, "openings", kMaximum},
      {kForcedSingles, "forced_singles", kMaximum},
      {kSwaps, "swaps", kTable},
      {kRollCeiling, "roll_ceiling", kRanking},
      {kPartialRolls, "partial_rolls", kRanking},
      {kNoWord, "no_word", kBigHand},
      {kNoCrossing, "no_crossing", kBigHand},
      {kTilePrices, "tile_prices", kBigHand},
      {kAdditions, "additions", kBigHand},
      {kReach, "reach", kBigHand},
      {kFewestLeftOver, "fewest_left_over", kPartialGrid},
      {kByGroups, "by_groups", kNothing},
      {kByRows, "by_rows", kNothing},
      {kByWords, "by_words", kNothing},
      {kSweeper, "sweeper", kNothing},
  });
}();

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
