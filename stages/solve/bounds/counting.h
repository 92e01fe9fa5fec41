// The counting bound: long words cross seldom, so most of their tiles are single.
//
// Say that a words lie across and d down, and that p more will lie across and q more down. Two
// words cross at most once. So the new across words cross at most p * d open tiles, the new down
// words at most q * a, and the new words cross each other at most p * q times. With k crossings in
// all, the new words have left + k letters, where `left` tiles are off the board. They need at
// least min_word * (p + q), which limits p and q, and so the crossings.
//
// The new words lie in one line each, so d may be lowered to the most open tiles in any row, and a
// to the most in any column.
//
// At best the most valuable tiles get those crossings, and all the others lose their value. Only a
// position where that exceeds the budget is cut, so every grid within it survives, ties included.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "solve/core/board.h"
#include "solve/core/switches.h"

namespace cubes {

/// The most crossings that can still be made.
struct CrossingsToCome {
  bool possible = false;               ///< False if tiles are left, and no more word fits.
  std::array<std::uint8_t, 2> open{};  ///< On the tiles that are open across, and down.
  std::uint8_t left = 0;               ///< On the tiles that are off the board.
  std::uint8_t all = 0;
};

/// Depends on the rules alone.
class CrossingCounts {
 public:
  using Words = std::array<std::uint8_t, 2>;  ///< How many lie across, and down.

  CrossingCounts(int min_word, const Switches& switches);

  const CrossingsToCome& to_come(const Words& words, int left) const {
    return table_[words[kAcross]][words[kDown]][left];
  }
  /// In any grid of at most this many tiles.
  int most(int tiles) const { return to_come({0, 0}, tiles).all; }
  /// In those of them that have a word of this length.
  int most(int tiles, int length) const {
    const CrossingsToCome& crossings = to_come({1, 0}, tiles - length);
    return std::min<int>(crossings.all, crossings.open[kDown] + tiles - length);
  }

 private:
  static constexpr int kMostWords = kMaxDice / 2;  // each way
  using ByLeft = std::array<CrossingsToCome, kMaxDice + 1>;
  std::array<std::array<ByLeft, kMostWords + 1>, kMostWords + 1> table_{};
};

/// The rack's tiles by value. A tile's value is the sum of the steps of the levels that it reaches,
/// so a least loss is added up level by level, with no sorting.
class ValueLevels {
 public:
  void load(const Rack& rack);

  /// The least value that these tiles leave single, if at most `crossings` of them are crossed.
  int least_loss(TileBits tiles, int crossings) const {
    int loss = 0;
    for (int i = 0; i < size_; ++i) {
      loss += levels_[i].step * std::max(0, count_bits(tiles & levels_[i].tiles) - crossings);
    }
    return loss;
  }

  /// The same where open tiles and those that are left each have a limit of their own too.
  int least_loss(const std::array<TileBits, 2>& open, TileBits left,
                 const CrossingsToCome& most) const {
    int loss = 0;
    for (int i = 0; i < size_; ++i) {
      int tiles = 0;
      int crossed = 0;
      const auto add = [&](TileBits group, int limit) {
        const int count = count_bits(group & levels_[i].tiles);
        tiles += count;
        crossed += std::min(count, limit);
      };
      add(open[kAcross], most.open[kAcross]);
      add(open[kDown], most.open[kDown]);
      add(left, most.left);
      loss += levels_[i].step * (tiles - std::min<int>(crossed, most.all));
    }
    return loss;
  }

  /// The most of these tiles that can be single, losing at most `budget`, which is 0 or more.
  int most_singles(TileBits tiles, int budget) const {
    int count = count_bits(tiles & ~levels_[0].tiles);
    for (int i = 0, value = 0; i < size_; ++i) {
      value += levels_[i].step;
      if (value > budget) break;
      for (TileBits equal = tiles & levels_[i].tiles & ~levels_[i + 1].tiles;
           equal != 0 && budget >= value; equal &= equal - 1) {
        ++count;
        budget -= value;
      }
    }
    return count;
  }

 private:
  struct Level {
    TileBits tiles;  ///< Those worth at least the steps so far.
    int step;
  };
  std::array<Level, kMaxDice + 1> levels_{};  ///< An empty one ends them.
  int size_ = 0;
};

}  // namespace cubes
