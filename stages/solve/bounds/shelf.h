#pragma once

#include <array>
#include <cstdint>

#include "solve/search/rack.h"

namespace cubes {

/// Up to 64 bags, indexed so that those that fit in a given bag are four look-ups away.
class Shelf {
 public:
  bool full() const { return size_ == 64; }
  Bag operator[](int i) const { return bags_[i]; }

  void add(Bag bag, TileBits tiles) {
    for (auto& group : content_with_) {
      const unsigned needed = tiles & 15U;
      for (unsigned superset = needed; superset < 16; superset = (superset + 1) | needed) {
        group[superset] |= only(size_);
      }
      tiles >>= 4;
    }
    bags_[size_++] = bag;
  }

  /// Bit i: bag i has only these tiles.
  std::uint64_t fitting(TileBits tiles) const {
    std::uint64_t bags = UINT64_MAX;
    for (const auto& group : content_with_) {
      bags &= group[tiles & 15U];
      tiles >>= 4;
    }
    return bags;
  }

 private:
  /// For each group of four tiles and each subset of it: the bags that have no others of the group.
  std::array<std::array<std::uint64_t, 16>, kMaxDice / 4> content_with_{};
  std::array<std::uint16_t, 64> bags_{};
  int size_ = 0;
};

}  // namespace cubes
