#include "solve/core/rack.h"

#include <algorithm>

namespace cubes {

void Rack::load(const Roll& roll, const Game& game, const Trie& trie) {
  PerLetter<int> counts{};
  for (const Letter tile : roll) ++counts[tile];
  kinds_.clear();
  for (const Letter letter : trie.arrays().by_rank) {
    if (counts[letter] > 0) kinds_.push_back({letter, counts[letter], game.values[letter], 0, 0});
  }
  symbols_ = letter_kinds_ = static_cast<int>(kinds_.size());
  if (counts[kBlank] > 0) {
    kinds_.push_back({kBlank, counts[kBlank], 0, 0, 0});
    symbols_ += game.alphabet.size();
  }
  kind_of_.fill(kAbsent);
  all_ = 0;
  for (int number = static_cast<int>(kinds_.size()) - 1; number >= 0; --number) add_digit(number);
  for (int symbol = 0; symbol < symbols_; ++symbol) ones_[symbol] = tile(symbol).one;
}

Roll Rack::faces(Subrack subrack) const {
  Roll faces;
  for (const int bit : Members(bits(subrack))) faces.add(kinds_[kind_at(bit)].face);
  return faces;
}

void Rack::add_digit(int number) {
  Kind& kind = kinds_[number];
  const int first_bit = size(all_);
  kind.one = all_ + 1;
  kind.first = only(first_bit);
  kind_of_[kind.face] = number;
  all_ += kind.one * kind.count;
  bits_.resize(std::max<std::size_t>(bits_.size(), all_ + 1 + kOverhang));
  for (int copy = 0; copy < kind.count; ++copy) {
    kind_at_[first_bit + copy] = number;
    const auto fewer = bits_.begin() + kind.one * copy;
    const auto bit = static_cast<TileBits>(only(first_bit + copy));
    std::transform(fewer, fewer + kind.one, fewer + kind.one,
                   [bit](TileBits bits) { return bits | bit; });
  }
}

}  // namespace cubes
