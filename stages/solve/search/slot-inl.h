// A slot and its candidates, on vector instructions. Highway compiles this once for each target.
#if defined(CUBES_SLOT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CUBES_SLOT_INL_H
#undef CUBES_SLOT_INL_H
#else
#define CUBES_SLOT_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "common/game/bits.h"
#include "solve/core/board.h"
#include "solve/search/placements.h"

HWY_BEFORE_NAMESPACE();
namespace cubes::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::CappedTag<std::uint64_t, Block::kWords>;

/// A run of open tiles, to be settled along its line. Its first tile is the anchor.
struct Slot {
  int line;  ///< As line_index gives it.
  int at;
  Cells run;
  Cells beyond;     ///< The line's other open tiles that a word through the run could touch.
  Cells unchecked;  ///< Those of both that are too far from the anchor for the index to know.
  Subrack tiles;    ///< Those of the run.
  Symbol anchor;
  int count;          ///< Of the candidates.
  Block* candidates;  ///< A block for each page of the anchor's placements.
  bool may_wall;      ///< The run is one tile, and may stay single.
};

/// The placements that need more than `blanks` of these tiles. Each has a counter of four bits,
/// spread over four vectors, which starts so high that it overflows just then.
HWY_NOINLINE inline auto need_more(const Block* page, std::size_t lane, TileBits tiles,
                                   int blanks) {
  const Lanes d;
  const auto start = [&](int bit) HWY_ATTR { return hn::Set(d, (blanks >> bit & 1) - 1ULL); };
  auto ones = start(0);
  auto twos = start(1);
  auto fours = start(2);
  auto eights = start(3);
  auto overflow = hn::Zero(d);
  for (const int tile : Members(blanks < kMaxDice ? tiles : TileBits{})) {
    auto carry = hn::Load(d, &page[PlacementIndex::needs(tile / 4, only(tile))].words[lane]);
    const auto add_to = [&](auto& digit) HWY_ATTR {
      digit = hn::Xor(digit, carry);
      carry = hn::AndNot(digit, carry);
    };
    add_to(ones), add_to(twos), add_to(fours), add_to(eights);
    overflow = hn::Or(overflow, carry);
  }
  return overflow;
}

/// The slot at the first open tile of a line, or at the first pair of them if there is one. Its
/// candidates are the placements through it that avoid the walls and the cells `outside`, agree
/// with the tiles that they cover, touch no others, and need no more than the line's tiles and
/// those `left`.
HWY_INLINE Slot find_slot(const Board& board, int number, Cells outside, Subrack left,
                          const Rack& rack, const PlacementIndex& index, Block* candidates) {
  const Board::Line& line = board.line(number);
  const Cells walls = line.walls | outside;
  const Cells pairs = line.open & line.open >> 1;
  const int at = std::countr_zero(pairs | line.open * static_cast<int>(pairs == 0));
  const int before = std::countl_zero(walls << (63 - at) | only(63 - index.reach()));
  const int after = std::countr_zero(walls >> at | only(index.reach()));
  const Cells run = line.open & ~(line.open + only(at));
  const Cells near = line.open & stretch(kMiddle + at - before, before + after + 1) >> kMiddle;
  const Symbol anchor = line.symbols[at];
  Slot slot{number, at, run, near & ~run, 0, rack.one(anchor), anchor, 0, candidates, false};

  // A placement must show each near tile, unless it stops short of the cell before it.
  std::array<std::array<int, 2>, kMaxDice> show_if;
  int others = 0;
  Subrack usable = left + slot.tiles;
  for (const int cell : Members(near & ~only(at))) {
    const int offset = cell - at;
    const Subrack tile = rack.one(line.symbols[cell]);
    usable += tile;
    slot.tiles += has(run, cell) ? tile : 0;
    if (std::abs(offset) > PlacementIndex::kFarthestShown) {
      slot.unchecked |= only(cell);
      continue;
    }
    show_if[others++] = {index.shows(offset, letter_of(line.symbols[cell])),
                         index.covers(offset > 0 ? offset - 1 : offset + 1)};
  }
  const TileBits missing = ~rack.bits(usable);
  const int blanks = count_bits(~missing & rack.blank_bits());

  const Lanes d;
  for (int p = 0; p < index.pages(anchor); ++p) {
    const Block* const page = index.page(anchor, p);
    for (std::size_t lane = 0; lane < Block::kWords; lane += hn::Lanes(d)) {
      const auto row = [&](int r) HWY_ATTR { return hn::Load(d, &page[r].words[lane]); };
      auto unfit = hn::Or(row(index.covers(-before)), row(index.covers(after)));
      if (blanks > 0) {
        unfit = hn::Or(unfit, need_more(page, lane, missing | rack.blank_bits(), blanks));
      } else {
        for (int group = 0; group < PlacementIndex::kGroups; ++group) {
          unfit = hn::Or(unfit, row(PlacementIndex::needs(group, missing)));
        }
      }
      for (int i = 0; i < others; ++i) {
        unfit = hn::Or(unfit, hn::AndNot(row(show_if[i][0]), row(show_if[i][1])));
      }
      const auto fit = hn::AndNot(unfit, row(PlacementIndex::kInPlay));
      hn::Store(fit, d, &candidates[p].words[lane]);
    }
    for (const std::uint64_t bits : candidates[p].words) slot.count += std::popcount(bits);
  }
  return slot;
}

/// Calls `use` with the number of each of the slot's candidates, in order, and uses them up.
template <class Use>
HWY_INLINE void for_each_candidate(const Slot& slot, int pages, const Use& use) {
  // One loop over the words that have any, since nested loops would end too randomly.
  constexpr int kPagesAtOnce = 64 / Block::kWords;
  for (int first = 0; first < pages; first += kPagesAtOnce) {
    Block* const blocks = slot.candidates + first;
    std::uint64_t filled = 0;
    for (int p = std::min(pages - first, kPagesAtOnce) - 1; p >= 0; --p) {
      for (int i = Block::kWords - 1; i >= 0; --i)
        filled = 2 * filled + static_cast<int>(blocks[p].words[i] != 0);
    }
    while (filled != 0) {
      const unsigned i = std::countr_zero(filled);
      std::uint64_t& bits = blocks[i / Block::kWords].words[i % Block::kWords];
      const unsigned candidate = first * Block::kBits + i * 64 + std::countr_zero(bits);
      bits &= bits - 1;
      filled &= filled - static_cast<int>(bits == 0);
      use(candidate);
    }
  }
}

}  // namespace cubes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
