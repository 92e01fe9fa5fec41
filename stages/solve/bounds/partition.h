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
#include <span>
#include <vector>

#include "solve/core/switches.h"
#include "solve/core/vocabulary.h"

namespace cubes {

/// P for every subrack of the rack, worked out at once on vector instructions.
class Partition {
 public:
  /// More parts than this count as this many, which only weakens the bound.
  static constexpr int kMostParts = 6;
  /// More than any split of a selection can lose; with its value added, it still fits an entry.
  static constexpr int kImpossible = kMaxDice * kMaxValue + 1;

  /// One row for each number of parts from 0 to kMostParts, and one of minus the most words. A row
  /// has an entry for each subrack, and room for a vector to overhang at both ends.
  struct Rows {
    static constexpr int kWordsRow = kMostParts + 1;
    static constexpr int kCount = kWordsRow + 1;
    std::int16_t* row(int number) { return &entries[number * stride + Rack::kOverhang]; }
    const std::int16_t* row(int number) const {
      return &entries[number * stride + Rack::kOverhang];
    }

    std::vector<std::int16_t> entries;
    std::size_t stride = 0;
  };

  explicit Partition(const Switches& switches) : leeway_(switches.leeway(Bound::kParts)) {}

  /// Starts again with these words, the shortest first.
  void fill(const Rack& rack, std::span<const Anagrams> words);

  /// The least loss of a split into at least this many parts; see parts.h.
  int loss(Subrack subrack, int parts) const { return losses(parts)[subrack]; }
  /// The same for every subrack, until the next `fill`.
  const std::int16_t* losses(int parts) const {
    return rows_.row(std::clamp(parts - leeway_, 0, kMostParts));
  }
  /// The most words in any split; see shapes.h.
  int most_words(Subrack subrack) const { return -rows_.row(Rows::kWordsRow)[subrack]; }

 private:
  bool splits_into_shorter(const Rack& rack, Subrack word) const;

  int leeway_;
  Rows rows_;
  std::array<std::vector<Subrack>, kMaxRack> words_;  ///< By the highest of their tile bits.
  std::vector<Subrack> parts_;                        ///< Those in use for the current kind.
};

}  // namespace cubes
