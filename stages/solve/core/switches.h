// One switch for each bound, and for each method that another could stand in for, so that tests and
// benchmarks can show what it does.
#pragma once

#include <array>
#include <cstdint>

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
  kRequiredPlace,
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
  kCount,
};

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
  std::array<int, static_cast<int>(Bound::kCount)> leeways_{};
};

}  // namespace cubes
