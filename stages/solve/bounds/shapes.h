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
// Many grids share an outline, in one roll and from roll to roll, so answers are remembered.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "common/game/bits.h"
#include "common/game/game.h"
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

  explicit Shapes(const Rules& rules) : rules_(rules), memory_(std::size_t{1} << kMemoryBits) {}

  /// The outline must start in the board's first row and column, and have at most kSmallSide of
  /// each.
  bool can_finish(const Outline& outline, const ShapeLimits& limits) {
    Entry asked = pack(outline, limits);
    Entry& known = memory_[hash(asked)];
    if (((known.across ^ asked.across) | ((known.down ^ asked.down) & ~kYes)) != 0) {
      if (find_out(outline, limits)) asked.down |= kYes;
      known = asked;
    }
    return (known.down & kYes) != 0;
  }

 private:
  /// A whole question, so that no two are ever mixed up, and its answer. An outline leaves the last
  /// row of its boards free for the limits.
  ///
  ///   across:   singles (4) | tiles (4)                                  | settled across (56)
  ///   down:     yes (1) | unused (1) | words down (3) | words across (3) | settled down (56)
  struct alignas(16) Entry {
    std::uint64_t across;
    std::uint64_t down;
  };
  static_assert(sizeof(Entry) == 16);
  static constexpr std::uint64_t kYes = std::uint64_t{1} << 63;
  /// This many words or more count as any number, which only weakens the bound.
  static constexpr int kManyWords = 5;
  static constexpr int kMemoryBits = 16;

  static Entry pack(const Outline& outline, const ShapeLimits& limits) {
    constexpr int kLastRow = 8 * kSmallSide;
    const std::uint64_t left = limits.tiles | limits.singles << 4;
    const std::uint64_t words = std::min(limits.words[kAcross], kManyWords) |
                                std::min(limits.words[kDown], kManyWords) << 3;
    return {outline.settled[kAcross] | left << kLastRow,
            outline.settled[kDown] | words << kLastRow};
  }
  static std::size_t hash(const Entry& asked) {
    const std::uint64_t mixed =
        asked.across * 0x9e3779b97f4a7c15 + std::rotl(asked.down * 0xc2b2ae3d27d4eb4f, 21);
    return (mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15 >> (64 - kMemoryBits);
  }

  bool find_out(const Outline& outline, const ShapeLimits& limits) const;

  const Rules& rules_;
  std::vector<Entry> memory_;
};

}  // namespace cubes
