// Each switch of the searches, with its name, for the tests and benchmarks that try them all.
#pragma once

#include <string_view>

#include "solve/core/switches.h"

namespace cubes {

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
      {kRequiredPlace, "required_place", kRoll},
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
static_assert(kBounds.size() == static_cast<std::size_t>(Bound::kCount));

}  // namespace cubes
