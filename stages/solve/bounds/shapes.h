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

  /// The outline should lie in the board's first row and column, so that equal ones are alike.
  bool can_finish(const Outline& outline, const ShapeLimits& limits) {
    const Entry question = pack(outline, limits);
    Entry& known = memory_[hash(question)];
    if (((known[0] ^ question[0]) | (known[1] ^ question[1]) | (known[2] ^ question[2]) |
         ((known[3] ^ question[3]) & kQuestionBits)) != 0) {
      known = question;
    }
    const int across = std::clamp(limits.words[kAcross], 1, kManyWords);
    const int down = std::clamp(limits.words[kDown], 1, kManyWords);
    const std::uint64_t answers = known[3] >> answer_bit(across, down);
    if ((answers & (1 << kYes | std::uint64_t{1} << kNo)) != 0) return has(answers, kYes);
    return find_out(outline, {limits.tiles, limits.singles, {across, down}}, known);
  }

 private:
  /// A whole question, so that no two are ever mixed up, and its answers for each number of words.
  /// No tile is open both ways, so marking those that are open neither way on both boards saves
  /// one.
  ///
  ///   0: tiles not open down    2: tiles and walls
  ///   1: tiles not open across  3: no (25 bits) | yes (25) | singles (4) | tiles (4)
  using Entry = std::array<std::uint64_t, 4>;
  static constexpr std::uint64_t kQuestionBits = 0xff;
  static constexpr int kYes = 8;
  static constexpr int kNo = kYes + 25;
  /// This many words or more count as any number, and none as one, which only weakens the bound.
  static constexpr int kManyWords = 5;
  static constexpr int kMemoryBits = 15;

  static int answer_bit(int across, int down) { return (across - 1) * kManyWords + down - 1; }
  static Entry pack(const Outline& outline, const ShapeLimits& limits) {
    return {outline.tiles & ~outline.open[1], outline.tiles & ~outline.open[0], outline.taken,
            static_cast<std::uint32_t>(limits.tiles | limits.singles << 4)};
  }
  static std::size_t hash(const Entry& question) {
    const std::uint64_t mixed = question[0] * 0x9e3779b97f4a7c15 +
                                std::rotl(question[1] * 0xc2b2ae3d27d4eb4f, 21) +
                                std::rotl(question[2] * 0x165667b19e3779f9, 42) + question[3];
    return (mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15 >> (64 - kMemoryBits);
  }

  bool find_out(const Outline& outline, const ShapeLimits& limits, Entry& known) const;
  bool search(const Outline& outline, const ShapeLimits& limits) const;

  const Rules& rules_;
  std::vector<Entry> memory_;
};

}  // namespace cubes
