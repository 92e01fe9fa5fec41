#include "solve/search/placements.h"

#include <algorithm>
#include <bit>

namespace cubes {
void PlacementIndex::build(const std::vector<SpeltWord>& words, const Rack& rack) {
  reach_ = 0;
  retired_.fill(0);
  for (std::vector<Placement>& placements : placements_) placements.clear();
  for (std::uint32_t i = 0; i < words.size(); ++i) {
    const SpeltWord& word = words[i];
    reach_ = std::max(reach_, word.length);
    Placement placement{i, static_cast<std::uint16_t>(word.subrack), 0,
                        static_cast<std::uint8_t>(word.length)};
    for (; placement.before < placement.length; ++placement.before)
      placements_[word.symbols[placement.before]].push_back(placement);
  }
  for (int symbol = 0; symbol < rack.symbols(); ++symbol) {
    const auto pages = (placements_[symbol].size() + Block::kBits - 1) / Block::kBits;
    first_page_[symbol + 1] = first_page_[symbol] + static_cast<int>(pages);
  }
  rows_per_offset_ = 1 + rack.symbols();
  anchor_row_ = kInPlay + 1 + reach_ * rows_per_offset_;
  rows_ = covers(reach_ + 1);
  blocks_.assign(start_of(rack.symbols(), 0), Block{});

  for (int symbol = 0; symbol < rack.symbols(); ++symbol) {
    for (std::size_t i = 0; i < placements_[symbol].size(); ++i) {
      const Placement& placement = placements_[symbol][i];
      mark(&blocks_[start_of(symbol, i / Block::kBits)], i % Block::kBits, words[placement.word],
           placement.before, rack.bits(placement.subrack));
    }
  }
  for (std::size_t start = 0; start < blocks_.size(); start += rows_) complete(&blocks_[start]);
}

/// Enters one placement: its ends, its symbols and each tile that it needs.
void PlacementIndex::mark(Block* page, unsigned bit, const SpeltWord& word, int before,
                          TileBits tiles) const {
  page[covers(-before)].set(bit);
  page[covers(word.length - 1 - before)].set(bit);
  for (int at = 0; at < word.length; ++at, tiles &= tiles - 1) {
    const unsigned tile = std::countr_zero<unsigned>(tiles);
    page[tile / 4 * 16 + only(tile % 4)].set(bit);
    page[shows(at - before, word.symbols[at])].set(bit);
  }
}

/// Fills the rows that follow from those that `mark` sets.
void PlacementIndex::complete(Block* page) const {
  for (Block* group = page; group < page + kInPlay; group += 16) {
    for (int tile = 2; tile < 16; tile *= 2) {
      for (int rest = 1; rest < tile; ++rest) group[tile + rest] = group[tile] | group[rest];
    }
  }
  for (int offset = reach_ - 1; offset > 0; --offset) {
    page[covers(offset - 1)] = page[covers(offset - 1)] | page[covers(offset)];
    page[covers(1 - offset)] = page[covers(1 - offset)] | page[covers(-offset)];
  }
  page[kInPlay] = page[covers(0)];
}

void PlacementIndex::retire(const SpeltWord& word) {
  for (int at = 0; at < word.length; ++at) {
    const Symbol symbol = word.symbols[at];
    const std::size_t placement = retired_[symbol]++;
    blocks_[start_of(symbol, placement / Block::kBits) + kInPlay].clear(placement % Block::kBits);
  }
}

}  // namespace cubes
