#include "solve/bounds/partition.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/bounds/partition.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace cubes::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr Splits kWordCost{{0, 0, 0, 0, 0, 0, 0, -1}};
constexpr Splits kLossLanes{{-1, -1, -1, -1, -1, -1, -1, 0}};

// The bag's rarest tile is either single or in a word; the rest is split as well as it can be.
void fill_splits(Partition::Table& table, Bag bag) {
  const hn::CappedTag<std::int16_t, 8> d;
  const int rarest = table.rack.rarest_kind(bag);
  const Rack::Kind& single = table.rack.kinds()[rarest];
  Splits best;
  for (std::size_t lane = 0; lane < best.lanes.size(); lane += hn::Lanes(d)) {
    const auto rest = [&](Bag part) HWY_ATTR {
      if (!table.knows(bag - part)) fill_splits(table, bag - part);
      return hn::Load(d, &table.splits[bag - part].lanes[lane]);
    };
    const auto value = hn::And(hn::Set(d, single.value), hn::Load(d, &kLossLanes.lanes[lane]));
    auto least = hn::Add(rest(single.one), value);
    for (const Shelf& shelf : table.shelves[rarest]) {
      for (const int i : Members(shelf.fitting(table.rack.bits(bag)))) {
        least = hn::Min(least, hn::Add(rest(shelf[i]), hn::Load(d, &kWordCost.lanes[lane])));
      }
    }
    hn::Store(least, d, &best.lanes[lane]);
  }
  // That is one more part than the rest has.
  Splits& splits = table.splits[bag] = best;
  std::memcpy(&splits.lanes[1], best.lanes.data(), Splits::kMostParts * sizeof(std::int16_t));
  table.known[bag / 64] |= only(bag % 64);
}

}  // namespace cubes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubes {

HWY_EXPORT(fill_splits);

void Partition::fill(Bag bag) { HWY_DYNAMIC_DISPATCH(fill_splits)(table_, bag); }

void Partition::reset(const std::vector<Anagrams>& words) {
  const Rack& rack = table_.rack;
  if (table_.splits.size() <= rack.all()) table_.splits.resize(rack.all() + 1);
  table_.known.assign(rack.all() / 64 + 1, 0);
  table_.known[0] = 1;
  Splits& no_tiles = table_.splits[0];
  no_tiles.lanes.fill(Splits::kImpossible);
  no_tiles.lanes[0] = no_tiles.lanes[Splits::kWordsLane] = 0;
  for (std::vector<Shelf>& shelves : table_.shelves) shelves.clear();

  for (const Anagrams& word : words) {
    // Most long words split into shorter ones at no loss, and so would improve no split.
    const Splits& without = (*this)[word.bag];
    if (without.loss(0) == 0 && without.most_words() > 0) continue;
    std::vector<Shelf>& shelves = table_.shelves[rack.rarest_kind(word.bag)];
    if (shelves.empty() || shelves.back().full()) shelves.emplace_back();
    shelves.back().add(word.bag, rack.bits(word.bag));
    fill(word.bag);
  }
}

}  // namespace cubes
#endif
