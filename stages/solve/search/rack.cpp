#include "solve/search/rack.h"

#include <algorithm>

namespace cubes {

void Rack::load(const Roll& roll, const Game& game, const Trie& trie) {
  PerLetter<int> counts{};
  for (const Letter tile : roll) ++counts[tile];
  kinds_.clear();
  kind_of_.fill(kAbsent);
  bits_.assign(1, 0);
  all_ = 0;
  for (const Letter letter : trie.arrays().by_rank) {
    if (counts[letter] > 0) add_kind(letter, counts[letter], game.values[letter]);
  }
  symbols_ = letter_kinds_ = static_cast<int>(kinds_.size());
  if (counts[kBlank] > 0) {
    add_kind(kBlank, counts[kBlank], 0);
    symbols_ += game.alphabet.size();
  }
  for (int symbol = 0; symbol < symbols_; ++symbol) ones_[symbol] = tile(symbol).one;
}

void Rack::add_kind(Letter face, int count, int value) {
  const int kind = static_cast<int>(kinds_.size());
  const int first_bit = size(all_);
  const Bag one = all_ + 1;
  kinds_.push_back({face, count, value, one, static_cast<TileBits>(1U << first_bit)});
  kind_of_[face] = kind;
  all_ += one * count;
  bits_.resize(all_ + 1);
  for (int copy = 0; copy < count; ++copy) {
    kind_at_[first_bit + copy] = kind;
    const auto fewer = bits_.begin() + one * copy;
    const auto bit = static_cast<TileBits>(1U << (first_bit + copy));
    std::transform(fewer, fewer + one, fewer + one, [bit](TileBits bits) { return bits | bit; });
  }
}

}  // namespace cubes
