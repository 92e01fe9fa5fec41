// The partition bound.
//
// A grid's across words split its tiles into parts: the words, and the singles that lie in no
// across word. So do its down words. Each single loses its value. Let P(U) be the least value left
// single when the tiles U are split. However a grid is finished, the tiles that are not yet settled
// across get split, and so do those not yet settled down. So the loss to come is at least
// P(unsettled across) + P(unsettled down). Only a position where that exceeds the budget is cut,
// so every grid within the budget survives, ties included.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "common/game/bits.h"
#include "solve/bounds/shelf.h"
#include "solve/search/rack.h"
#include "solve/search/vocabulary.h"

namespace cubes {

/// The best splits of one bag, in one vector register.
///
///   lane   0   1   2   3   4   5   6      7
///          least loss with at least       minus the most words
///          that many parts (parts.h)      in any split (shapes.h)
struct alignas(16) Splits {
  static constexpr int kMostParts = 6;
  static constexpr int kWordsLane = 7;
  /// More than any split can lose.
  static constexpr int kImpossible = kMaxDice * kMaxValue + 1;

  /// More than kMostParts count as kMostParts, which only weakens the bound.
  int loss(int parts) const { return lanes[std::clamp(parts, 0, kMostParts)]; }
  int most_words() const { return -lanes[kWordsLane]; }

  std::array<std::int16_t, 8> lanes;
};
static_assert(sizeof(Splits) == 16);

class Partition {
 public:
  struct Table {
    bool knows(Bag bag) const { return has(known[bag / 64], bag % 64); }

    const Rack& rack;
    std::array<std::vector<Shelf>, kMaxDice> shelves{};  ///< The words, by their rarest kind.
    std::vector<Splits> splits{};                        ///< By bag.
    std::vector<std::uint64_t> known{};
  };

  explicit Partition(const Rack& rack) : table_{rack} {}

  /// Starts again with these words, the shortest first.
  void reset(const std::vector<Anagrams>& words);

  /// Worked out on first use. The reference lasts until the next reset.
  const Splits& operator[](Bag bag) {
    if (!table_.knows(bag)) fill(bag);
    return table_.splits[bag];
  }

 private:
  void fill(Bag bag);

  Table table_;
};

}  // namespace cubes
