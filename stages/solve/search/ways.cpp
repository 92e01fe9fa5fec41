#include "solve/search/ways.h"

#include <algorithm>
#include <bit>

namespace cubes {
void Ways::build(const std::vector<SpeltWord>& words, const Rack& rack) {
  reach_ = 0;
  retired_.fill(0);
  for (std::vector<Way>& ways : ways_) ways.clear();
  for (std::uint32_t i = 0; i < words.size(); ++i) {
    const SpeltWord& word = words[i];
    reach_ = std::max(reach_, word.length);
    Way way{i, static_cast<std::uint16_t>(word.bag), 0, static_cast<std::uint8_t>(word.length)};
    for (; way.before < way.length; ++way.before) ways_[word.symbols[way.before]].push_back(way);
  }
  for (int symbol = 0; symbol < rack.symbols(); ++symbol) {
    const auto pages = (ways_[symbol].size() + Block::kBits - 1) / Block::kBits;
    first_page_[symbol + 1] = first_page_[symbol] + static_cast<int>(pages);
  }
  rows_per_offset_ = 1 + rack.symbols();
  anchor_row_ = kInPlay + 1 + reach_ * rows_per_offset_;
  rows_ = covers(reach_ + 1);
  blocks_.assign(start_of(rack.symbols(), 0), Block{});

  for (int symbol = 0; symbol < rack.symbols(); ++symbol) {
    for (std::size_t i = 0; i < ways_[symbol].size(); ++i) {
      const Way& way = ways_[symbol][i];
      mark(&blocks_[start_of(symbol, i / Block::kBits)], i % Block::kBits, words[way.word],
           way.before, rack.bits(way.bag));
    }
  }
  for (std::size_t start = 0; start < blocks_.size(); start += rows_) complete(&blocks_[start]);
}

/// Enters one way: its ends, its symbols and each tile that it needs.
void Ways::mark(Block* page, unsigned bit, const SpeltWord& word, int before,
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
void Ways::complete(Block* page) const {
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

void Ways::retire(const SpeltWord& word) {
  for (int at = 0; at < word.length; ++at) {
    const Symbol symbol = word.symbols[at];
    const std::size_t way = retired_[symbol]++;
    blocks_[start_of(symbol, way / Block::kBits) + kInPlay].clear(way % Block::kBits);
  }
}

}  // namespace cubes
