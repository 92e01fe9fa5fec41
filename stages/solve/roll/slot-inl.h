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
#include <span>

#include "solve/core/board.h"
#include "solve/roll/placements.h"

HWY_BEFORE_NAMESPACE();
namespace cubes::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::CappedTag<std::uint64_t, Block::kWords>;

/// A run of open tiles, to be settled along its line. Its first tile is the anchor.
struct Slot {
  int line;  ///< As line_index gives it.
  int at;
  CellBits run;
  CellBits beyond;     ///< The line's other open tiles that a word through the run could touch.
  CellBits unchecked;  ///< Those of both that are too far from the anchor for the index to know.
  Subrack tiles;       ///< Those of the run.
  Symbol anchor;
  int count;                  ///< Of the candidates.
  std::uint64_t* candidates;  ///< A bit for each of the anchor's placements,
  int pages;                  ///< on so many pages.
  bool may_wall;              ///< The run is one tile, and may stay single.
};

/// The placements that need more than `blanks` of these tiles. Each has a counter of four bits,
/// spread over four vectors, which starts so high that it overflows just then.
HWY_NOINLINE inline auto need_more(const PlacementIndex::Through& through, int page,
                                   std::size_t lane, TileBits tiles, int blanks) {
  const Lanes d;
  const auto start = [&](int digit) HWY_ATTR { return hn::Set(d, (blanks >> digit & 1) - 1ULL); };
  auto ones = start(0);
  auto twos = start(1);
  auto fours = start(2);
  auto eights = start(3);
  auto overflow = hn::Zero(d);
  for (const int tile : Members(blanks < kMaxDice ? tiles : TileBits{})) {
    auto carry =
        hn::Load(d, &through.at(PlacementIndex::needs(tile / 4, bit(tile)), page).words[lane]);
    const auto add_to = [&](auto& digit) HWY_ATTR {
      digit = hn::Xor(digit, carry);
      carry = hn::AndNot(digit, carry);
    };
    add_to(ones), add_to(twos), add_to(fours), add_to(eights);
    overflow = hn::Or(overflow, carry);
  }
  return overflow;
}

/// The placements of one row must also be in the row of one of some letters.
struct Demand {
  int if_row;
  int first_row;  ///< That of letter 0.
  LetterSet letters;

  /// Those that are not. `row` loads a vector of a row.
  template <bool kOneLetter, class Row>
  HWY_INLINE auto failing(const Row& row) const {
    auto differs = row(if_row);
    for (const int letter : Members(letters)) {
      differs = hn::AndNot(row(first_row + letter), differs);
      if (kOneLetter) break;
    }
    return differs;
  }
};

/// What a position has for the word in any of its slots.
struct Supply {
  Subrack left;
  int most_tiles;  ///< Of those, a word takes at most so many.
  int in_play;     ///< The index's row that it comes from.
};

/// The slot at the first open tile of a line, or at the first pair of them if there is one. Its
/// candidates are the placements through it that avoid the walls and the cells `outside`, agree
/// with the tiles that they cover, touch no others, and need no more than the line's tiles and the
/// supply. With merged words, the line's tiles have `true_letters`. `kRoll` says that there are
/// none, and that the rack is a roll, which gives the loops a fixed length.
template <bool kRoll>
HWY_INLINE void find_slot(Slot& slot, const Board& board, int number, CellBits outside,
                          const Supply& supply, const LetterSet* true_letters, const Rack& rack,
                          const PlacementIndex& index) {
  const Board::Line& line = board.line(number);
  const CellBits walls = line.walls | outside;
  const CellBits pairs = line.open & line.open >> 1;
  const int at = std::countr_zero(pairs | line.open * static_cast<int>(pairs == 0));
  const int before = std::countl_zero(walls << (63 - at) | bit(63 - index.reach()));
  const int after = std::countr_zero(walls >> at | bit(index.reach()));
  const CellBits run = line.open & ~(line.open + bit(at));
  const CellBits near = line.open & stretch(kMaxDice + at - before, before + after + 1) >> kMaxDice;
  const Symbol anchor = line.symbols[at];
  std::uint64_t* candidates = slot.candidates;
  slot = {number, at, run, near & ~run, 0, rack.one(anchor), anchor, 0, candidates, 0, false};

  // A placement must show each near tile, unless it stops short of the cell before it.
  std::array<Demand, kMaxDice> demands;
  Demand* end = demands.data();
  if (true_letters != nullptr) *end++ = {supply.in_play, index.shows(0, 0), true_letters[at]};
  Subrack usable = supply.left + slot.tiles;
  for (const int cell : Members(near & ~bit(at))) {
    const int offset = cell - at;
    const Subrack tile = rack.one(line.symbols[cell]);
    usable += tile;
    slot.tiles += has(run, cell) ? tile : 0;
    if (std::abs(offset) > PlacementIndex::kFarthestShown) {
      slot.unchecked |= bit(cell);
      continue;
    }
    *end++ = {index.covers(offset > 0 ? offset - 1 : offset + 1), index.shows(offset, 0),
              true_letters != nullptr ? true_letters[cell] : bit(letter_of(line.symbols[cell]))};
  }
  const TileBits missing = rack.bits(rack.all()) & ~rack.bits(usable);
  const int blanks = count_bits(~missing & rack.blank_bits());
  const TileBits out_of_reach = blanks > 0 ? missing & rack.irreplaceable() : missing;
  const TileBits for_blanks = (missing & ~out_of_reach) | rack.blank_bits();

  const Lanes d;
  const PlacementIndex::Through& through = index.through(anchor);
  const int pages =
      through
          .pages[std::min({supply.most_tiles + std::popcount(near), before + after - 1, kMaxDice})];
  const std::size_t row_size = through.row_size;
  const int too_early = index.covers(-before);
  const int too_late = index.covers(after);
  const Block* page = through.blocks;
  int count = 0;
  for (int p = 0; p < pages; ++p, ++page, candidates += Block::kWords) {
    for (std::size_t lane = 0; lane < Block::kWords; lane += hn::Lanes(d)) {
      const auto row = [&](int r) HWY_ATTR { return hn::Load(d, &page[r * row_size].words[lane]); };
      auto unfit = hn::Or(row(too_early), row(too_late));
      for (int nibble = 0; nibble < (kRoll ? kRollNibbles : index.nibbles()); ++nibble) {
        unfit = hn::Or(unfit, row(PlacementIndex::needs(nibble, out_of_reach)));
      }
      if (blanks > 0) unfit = hn::Or(unfit, need_more(through, p, lane, for_blanks, blanks));
      for (const Demand& demand : std::span(demands.data(), end)) {
        unfit = hn::Or(unfit, demand.failing<kRoll>(row));
      }
      hn::StoreU(hn::AndNot(unfit, row(supply.in_play)), d, candidates + lane);
    }
    for (int i = 0; i < Block::kWords; ++i) count += std::popcount(candidates[i]);
  }
  slot.count = count;
  slot.pages = pages;
}

/// Calls `use` with the number of each of the slot's candidates, in order, and uses them up.
template <class Use>
HWY_INLINE void for_each_candidate(const Slot& slot, const Use& use) {
  // One loop over the words that have any, since nested loops would end too randomly.
  const int size = slot.pages * Block::kWords;
  for (int first = 0; first < size; first += 64) {
    std::uint64_t* const words = slot.candidates + first;
    std::uint64_t filled = 0;
    for (int i = std::min(size - first, 64); i > 0; i -= Block::kWords) {
      for (int j = 1; j <= Block::kWords; ++j)
        filled += filled + static_cast<int>(words[i - j] != 0);
    }
    while (filled != 0) {
      const std::size_t i = std::countr_zero(filled);
      const std::uint64_t bits = words[i];
      words[i] = bits & (bits - 1);
      filled &= filled - static_cast<int>(words[i] == 0);
      use((first + i) * 64 + std::countr_zero(bits));
    }
  }
}

}  // namespace cubes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
