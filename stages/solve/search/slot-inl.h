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

#include "common/game/bits.h"
#include "solve/core/board.h"
#include "solve/search/placements.h"

HWY_BEFORE_NAMESPACE();
namespace cubes::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A run of open tiles, to be settled along its line. Its first tile is the anchor.
struct Slot {
  int line;  ///< As line_index gives it.
  int at;
  Cells run;
  Cells beyond;   ///< The line's other open tiles that a word through the run could touch.
  Subrack tiles;  ///< Those of the run.
  Symbol anchor;
  int count;          ///< Of the candidates.
  Block* candidates;  ///< A block for each page of the anchor's placements.
  bool may_wall;      ///< The run is one tile, and may stay single.
};

/// The slot at the first open tile of a line, or at the first pair of them if there is one. Its
/// candidates are the placements through it that avoid the walls, agree with the tiles that they
/// cover, touch no others, and need no more than the line's tiles and those `left`.
HWY_INLINE Slot find_slot(const Board& board, int index, Subrack left, const Rack& rack,
                          const PlacementIndex& placements, Block* candidates) {
  const Board::Line& line = board.line(index);
  const Cells pairs = line.open & line.open >> 1;
  const int at = std::countr_zero(pairs != 0 ? pairs : line.open);
  const int before = std::min(placements.reach(), std::countl_zero(line.walls << (63 - at)));
  const int after = std::min(placements.reach(), std::countr_zero(line.walls >> at));
  const Cells run = line.open & ~(line.open + only(at));
  const Cells near = line.open & stretch(kMiddle + at - before, before + after + 1) >> kMiddle;
  const Symbol anchor = line.symbols[at];
  Slot slot{index, at, run, near & ~run, rack.one(anchor), anchor, 0, candidates, false};

  // A placement must show each near tile, unless it stops short of the cell before it.
  std::array<std::array<int, 2>, kMaxDice> show_if;
  int others = 0;
  Subrack usable = left + slot.tiles;
  for (const int cell : Members(near & ~only(at))) {
    const int offset = cell - at;
    const Subrack tile = rack.one(line.symbols[cell]);
    usable += tile;
    slot.tiles += has(run, cell) ? tile : 0;
    show_if[others++] = {placements.shows(offset, line.symbols[cell]),
                         placements.covers(offset > 0 ? offset - 1 : offset + 1)};
  }
  const TileBits missing = ~rack.bits(usable);

  const hn::CappedTag<std::uint64_t, Block::kWords> d;
  auto count = hn::Zero(d);
  for (int p = 0; p < placements.pages(anchor); ++p) {
    const Block* const page = placements.page(anchor, p);
    for (std::size_t lane = 0; lane < Block::kWords; lane += hn::Lanes(d)) {
      const auto row = [&](int r) HWY_ATTR { return hn::Load(d, &page[r].words[lane]); };
      auto unfit = hn::Or(row(placements.covers(-before)), row(placements.covers(after)));
      for (int group = 0; group < PlacementIndex::kGroups; ++group) {
        unfit = hn::Or(unfit, row(PlacementIndex::needs(group, missing)));
      }
      for (int i = 0; i < others; ++i) {
        unfit = hn::Or(unfit, hn::AndNot(row(show_if[i][0]), row(show_if[i][1])));
      }
      const auto fit = hn::AndNot(unfit, row(PlacementIndex::kInPlay));
      hn::Store(fit, d, &candidates[p].words[lane]);
      count = hn::Add(count, hn::PopulationCount(fit));
    }
  }
  slot.count = static_cast<int>(hn::GetLane(hn::SumOfLanes(d, count)));
  return slot;
}

/// Calls `use` with the number of each of the slot's candidates, in order.
template <class Use>
HWY_INLINE void for_each_candidate(const Slot& slot, int pages, const Use& use) {
  for (int p = 0; p < pages; ++p) {
    const auto& words = slot.candidates[p].words;
    unsigned filled = 0;
    for (int i = 0; i < Block::kWords; ++i) filled |= static_cast<unsigned>(words[i] != 0) << i;
    for (const int i : Members(filled)) {
      for (const int bit : Members(words[i])) use(p * Block::kBits + i * 64 + bit);
    }
  }
}

}  // namespace cubes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
