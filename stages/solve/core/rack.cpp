#include "solve/core/rack.h"

namespace cubes {

void Rack::load(Letters tiles, const Game& game, const Trie& trie, LetterSet not_on_blanks) {
  PerLetter<int> counts{};
  for (const Letter tile : tiles) ++counts[tile];
  kinds_.clear();
  for (const Letter letter : trie.arrays().by_rank) {
    if (counts[letter] > 0) kinds_.push_back({letter, counts[letter], game.values[letter], 0, 0});
  }
  real_kinds_ = static_cast<int>(kinds_.size());
  if (counts[kBlank] > 0) kinds_.push_back({kBlank, counts[kBlank], 0, 0, 0});
  all_ = 0;
  for (int number = static_cast<int>(kinds_.size()) - 1; number >= 0; --number) add_digit(number);
  blank_bits_ = bit(counts[kBlank]) - 1;

  ones_.fill(kOneBlank);
  for (letters_ = 0; letters_ < real_kinds_; ++letters_) {
    symbols_[kinds_[letters_].face] = letters_;
    ones_[letters_] = kinds_[letters_].one;
  }
  int symbol = real_kinds_;
  for (int letter = 1; letter <= game.alphabet.size(); ++letter) {
    if (counts[letter] == 0) symbols_[letter] = symbol++;
  }
  if (counts[kBlank] > 0) letters_ = symbol;

  irreplaceable_ = 0;
  on_blanks_ = bit(letters_) - 1;
  for (const int letter : Members(not_on_blanks)) {
    on_blanks_ &= ~bit(symbols_[letter]);
    if (counts[letter] > 0) irreplaceable_ |= kinds_[symbols_[letter]].bits();
  }
}

Roll Rack::faces(Subrack subrack) const {
  Roll faces;
  for (const int tile : Members(bits(subrack))) faces.add(kind_at(tile).face);
  return faces;
}

std::optional<Subrack> Rack::take(Subrack from, Letters letters) const {
  Subrack left = from;
  for (const Letter letter : letters) {
    const bool real = letter != kBlank && holds_real(left, symbol(letter));
    if (!real && letter != kBlank && !can_take_blank(left, symbol(letter))) return std::nullopt;
    left -= real ? one(symbol(letter)) : kOneBlank;
  }
  return from - left;
}

void Rack::add_digit(int number) {
  Kind& kind = kinds_[number];
  const int first_bit = size(all_);
  kind.one = all_ + 1;
  kind.first = bit(first_bit);
  all_ += kind.one * kind.count;
  bits_.resize(std::max<std::size_t>(bits_.size(), all_ + 1 + kOverhang));
  for (int copy = 0; copy < kind.count; ++copy) {
    kind_at_[first_bit + copy] = number;
    const auto fewer = bits_.begin() + kind.one * copy;
    const auto added = static_cast<TileBits>(bit(first_bit + copy));
    std::transform(fewer, fewer + kind.one, fewer + kind.one,
                   [added](TileBits bits) { return bits | added; });
  }
}

}  // namespace cubes
