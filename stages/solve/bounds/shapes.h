// The shape bound: could the grid be finished if any letters made a word?
//
// With few singles to spare, nearly every tile needs a neighbour both across and down, and with few
// vowels there are few words to give it one. Most half-built grids cannot meet both demands with
// the tiles left, whatever their letters. So forget the letters, and search for a way to add just
// that many tiles to the outline, within the most singles that the budget can pay for and the most
// words that the unsettled tiles can form. Every true way to finish the grid is also such a way,
// so where there is none, no grid is lost. Where the outline might outgrow its small board, the
// answer is yes.
//
// Many grids share an outline or its mirror image, in one roll and from roll to roll, so answers
// are remembered.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "solve/core/outline.h"

namespace cubes {

/// What is left to finish an outline with.
struct ShapeLimits {
  int tiles;                 ///< Exactly this many must be added.
  int singles;               ///< At most this many more may be single.
  std::array<int, 2> words;  ///< At most this many more words across, and down.
};

class Shapes {
 public:
  /// With more singles than this, too many outlines can be finished for asking to pay. In a small
  /// box it always pays.
  int most_singles() const {
    constexpr int kSmallBox = 20;
    return rules_.box && rules_.box->rows * rules_.box->columns <= kSmallBox ? kMaxDice - 1 : 2;
  }
  /// With fewer tiles left than this, the true search ends sooner than a look-up.
  static constexpr int kFewestTiles = 3;

  explicit Shapes(const Rules& rules) : rules_(rules) {}

  /// The outline must start in the board's first row and column, and have at most kSmallSide of
  /// each.
  bool can_finish(const Outline& outline, const ShapeLimits& limits) {
    const Entry& entry = memory_[hash(outline, limits)];
    const std::uint64_t asked = bit(answer_number(limits));
    if (entry.is_about(outline, limits) && (entry.known & asked) != 0) {
      return (entry.yes & asked) != 0;
    }
    return find_out(outline, limits);
  }

 private:
  /// This many words or more count as any number, which only weakens the bound.
  static constexpr int kManyWords = 5;

  /// The answers for one outline, with so many tiles and singles. It holds all of that, so no two
  /// questions are ever mixed up. The masks have a bit for each limit on the words:
  ///
  ///   bit (8 * words down + words across)
  struct alignas(32) Entry {
    SmallBoard across;  ///< With the tiles and singles in its last row, which no outline needs.
    SmallBoard down;
    std::uint64_t known;
    std::uint64_t yes;

    bool is_about(const Outline& outline, const ShapeLimits& limits) const {
      return ((across ^ across_of(outline, limits)) | (down ^ outline.settled[kDown])) == 0;
    }
  };
  static_assert(sizeof(Entry) == 32);

  static SmallBoard across_of(const Outline& outline, const ShapeLimits& limits) {
    const std::uint64_t left = limits.tiles | limits.singles << 4;
    return outline.settled[kAcross] | left << 8 * kSmallSide;
  }
  static int answer_number(const ShapeLimits& limits) {
    return 8 * std::min(limits.words[kDown], kManyWords) +
           std::min(limits.words[kAcross], kManyWords);
  }
  std::size_t hash(const Outline& outline, const ShapeLimits& limits) const {
    const std::uint64_t mixed = across_of(outline, limits) * 0x9e3779b97f4a7c15 +
                                std::rotl(outline.settled[kDown] * 0xc2b2ae3d27d4eb4f, 21);
    return mixed >> (64 - memory_bits_);
  }

  bool find_out(const Outline& outline, const ShapeLimits& limits);
  void grow_if_crowded();

  const Rules& rules_;
  int memory_bits_ = 11;
  std::vector<Entry> memory_ = std::vector<Entry>(bit(memory_bits_));
  std::size_t searches_ = 0;
};

}  // namespace cubes
