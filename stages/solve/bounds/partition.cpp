// A subrack's rarest tile is either single or in a word, and the rest is split as well as it can
// be. That tile is the subrack's highest digit, so the subracks with n tiles of one kind and no
// rarer tile are a slab of consecutive numbers, and each slab follows from those before it.
#include "solve/bounds/partition.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/bounds/partition.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cubes::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Fills the subracks from `first` on that have as many tiles of the kind as it has. `parts` are
/// the words that hold such a tile and no rarer one.
void fill_slab(Partition::Rows& table, const Rack& rack, const Rack::Kind& kind, Subrack first,
               const std::vector<Subrack>& parts) {
  using Rows = Partition::Rows;
  const hn::CappedTag<std::int16_t, Rack::kOverhang> d;
  const hn::RebindToUnsigned<decltype(d)> du;
  std::int16_t* const entries = table.row(0);
  const std::size_t stride = table.stride;
  for (Subrack subrack = first; subrack < first + kind.one; subrack += hn::Lanes(d)) {
    const auto rest = [&](int row, Subrack part) HWY_ATTR {
      const std::int16_t* const first_row = entries + subrack - part;
      return hn::LoadU(d, first_row + row * stride);
    };
    // The tiles' bits, in two halves that are as wide as an entry.
    auto low = hn::Zero(du);
    auto high = low;
    hn::LoadInterleaved2(du, reinterpret_cast<const std::uint16_t*>(rack.bits_from(subrack)), low,
                         high);
    // The best splits of the rest, by their number of parts. Vectors cannot be array elements on
    // every target, so they are spelled out.
    const auto value = hn::Set(d, kind.value);
    auto p0 = hn::Add(rest(0, kind.one), value);
    auto p1 = hn::Add(rest(1, kind.one), value);
    auto p2 = hn::Add(rest(2, kind.one), value);
    auto p3 = hn::Add(rest(3, kind.one), value);
    auto p4 = hn::Add(rest(4, kind.one), value);
    auto p5 = hn::Add(rest(5, kind.one), value);
    auto words = hn::Set(d, Partition::kImpossible);
    for (const Subrack part : parts) {
      if (part >= subrack + hn::Lanes(d)) continue;
      const auto lacking = hn::Or(hn::AndNot(low, hn::Set(du, rack.bits(part))),
                                  hn::AndNot(high, hn::Set(du, rack.bits(part) >> 16)));
      const auto fits = hn::RebindMask(d, hn::Eq(lacking, hn::Zero(du)));
      const auto improve = [&](auto& best, int row) HWY_ATTR {
        best = hn::IfThenElse(fits, hn::Min(best, rest(row, part)), best);
      };
      improve(p0, 0), improve(p1, 1), improve(p2, 2);
      improve(p3, 3), improve(p4, 4), improve(p5, 5);
      improve(words, Rows::kWordsRow);
    }
    words = hn::Min(hn::Sub(words, hn::Set(d, 1)), rest(Rows::kWordsRow, kind.one));
    const auto store = [&](auto best, int row)
                           HWY_ATTR { hn::StoreU(best, d, entries + row * stride + subrack); };
    store(p0, 0), store(p0, 1), store(p1, 2), store(p2, 3);
    store(p3, 4), store(p4, 5), store(p5, 6), store(words, Rows::kWordsRow);
  }
  static_assert(Partition::kMostParts == 6);
}

}  // namespace cubes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubes {

HWY_EXPORT(fill_slab);

void Partition::fill(const Rack& rack, std::span<const Anagrams> words) {
  // An odd number of vectors keeps the rows from falling on the same cache sets.
  rows_.stride = ((rack.all() / Rack::kOverhang + 3) | 1) * Rack::kOverhang;
  rows_.entries.resize(std::max(rows_.entries.size(), rows_.stride * Rows::kCount));
  for (int parts = 1; parts <= kMostParts; ++parts) rows_.row(parts)[0] = kImpossible;
  rows_.row(0)[0] = rows_.row(Rows::kWordsRow)[0] = 0;

  for (std::vector<Subrack>& subracks : words_) subracks.clear();
  for (const Anagrams& word : words) {
    words_[std::bit_width(rack.bits(word.subrack) | 1U) - 1].push_back(word.subrack);
  }
  int tile = 0;
  for (auto kind = rack.kinds().rbegin(); kind != rack.kinds().rend(); ++kind) {
    parts_.clear();
    for (int copies = 1; copies <= kind->count; ++copies, ++tile) {
      for (const Subrack word : words_[tile]) {
        if (!splits_into_shorter(rack, word)) parts_.push_back(word);
      }
      HWY_DYNAMIC_DISPATCH(fill_slab)(rows_, rack, *kind, copies * kind->one, parts_);
    }
  }
}

/// Most long words split into shorter ones at no loss, and so would improve no split.
bool Partition::splits_into_shorter(const Rack& rack, Subrack word) const {
  return absl::c_any_of(parts_, [&](Subrack part) {
    // Whether a part fits is too random to branch on.
    const bool fits = rack.holds(word, part);
    return (rows_.row(0)[fits ? word - part : 0] | static_cast<int>(!fits)) == 0;
  });
}

}  // namespace cubes
#endif
