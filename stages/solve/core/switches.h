// One switch for each bound, so that tests and benchmarks can show what it does.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cubes {

enum class Bound : std::uint8_t {
  kPartition,
  kParts,
  kShapes,
  kLength,
  kUncrossable,
  kMirror,
  kFamilies,
  kAgreement,
  kSwaps
};

struct NamedBound {
  Bound bound;
  std::string_view name;
};
inline constexpr std::array<NamedBound, 9> kBounds{{
    {Bound::kPartition, "partition"},      // partition.h
    {Bound::kParts, "parts"},              // parts.h
    {Bound::kShapes, "shapes"},            // shapes.h
    {Bound::kLength, "length"},            // length.h
    {Bound::kUncrossable, "uncrossable"},  // uncrossable.h
    {Bound::kMirror, "mirror"},            // mirror.h
    {Bound::kFamilies, "families"},        // ../families/merging.h
    {Bound::kAgreement, "agreement"},      // agreement.h
    {Bound::kSwaps, "swaps"},              // swaps.h
}};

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
