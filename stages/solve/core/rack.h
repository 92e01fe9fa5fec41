// A roll's tiles, numbered for the search.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "common/game/game.h"
#include "dict/trie.h"

namespace cubes {

/// A sub-multiset of the roll, as a number in mixed radix with one digit for each kind of tile.
/// Taking tiles out is a subtraction, and a table over subracks has at most 2^16 entries.
///
///   roll q a a i      digit:  q (0-1)   a (0-2)   i (0-1)     the rarest letter highest
///                     weight: 6         2         1           {a, i} = 3
using Subrack = std::uint32_t;

/// A subrack as one bit for each tile; n tiles of a kind are that kind's n lowest bits. So one
/// subrack lies in another just when its bits do.
///
///   roll q a a i      bit 3 2 1 0
///                         q a a i       {a, i} = 0011
using TileBits = std::uint16_t;
static_assert(sizeof(TileBits) * 8 == kMaxDice);

/// A tile as it lies on the board. A letter's symbol is its kind; a blank has a symbol for each
/// letter that it can stand for.
using Symbol = std::uint8_t;
inline constexpr int kMaxSymbols = kMaxDice + kMaxAlphabet;

class Rack {
 public:
  /// Equal tiles. Kinds are numbered in the trie's order, rarest letter first, and blanks last.
  struct Kind {
    Letter face;
    int count;
    int value;
    Subrack one;     ///< The subrack of one such tile.
    TileBits first;  ///< The bit of one such tile.
  };
  static constexpr int kAbsent = -1;
  /// How far a vector may reach past the end of a table over subracks.
  static constexpr int kOverhang = 32;

  void load(const Roll& roll, const Game& game, const Trie& trie);

  const std::vector<Kind>& kinds() const { return kinds_; }
  /// The kind of a face, or kAbsent.
  int kind_of(Letter face) const { return kind_of_[face]; }
  Subrack all() const { return all_; }

  TileBits bits(Subrack subrack) const { return bits_[subrack]; }
  const TileBits* bits_from(Subrack subrack) const { return &bits_[subrack]; }
  int size(Subrack subrack) const { return std::popcount(bits(subrack)); }
  int blanks(Subrack subrack) const {
    return kinds_.back().face == kBlank ? subrack % (kinds_.back().count + 1) : 0;
  }
  bool holds(Subrack subrack, Subrack part) const { return (bits(part) & ~bits(subrack)) == 0; }
  bool holds(Subrack subrack, const Kind& kind) const { return (bits(subrack) & kind.first) != 0; }
  Roll faces(Subrack subrack) const;
  /// The kind of the tile with this bit.
  int kind_at(int bit) const { return kind_at_[bit]; }

  int symbols() const { return symbols_; }
  Symbol blank_as(Letter letter) const { return letter_kinds_ + letter - 1; }
  bool is_blank(Symbol symbol) const { return symbol >= letter_kinds_; }
  const Kind& tile(Symbol symbol) const { return kinds_[std::min<int>(symbol, letter_kinds_)]; }
  Subrack one(Symbol symbol) const { return ones_[symbol]; }

 private:
  void add_digit(int number);

  std::vector<Kind> kinds_;
  PerLetter<int> kind_of_{};
  std::array<int, kMaxDice> kind_at_{};
  std::array<Subrack, kMaxSymbols> ones_{};
  std::vector<TileBits> bits_{0};
  Subrack all_ = 0;
  int letter_kinds_ = 0;
  int symbols_ = 0;
};

}  // namespace cubes
