// A roll's tiles, numbered for the search.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/game.h"
#include "common/words/trie.h"

namespace cubes {

/// Some of the roll's tiles, as a number in mixed radix with one digit for each kind of tile.
/// Taking tiles out is a subtraction, and a table over subracks has at most kMaxSubracks entries.
///
///   roll q a a i      digit:  q (0-1)   a (0-2)   i (0-1)     the rarest letter highest
///                     weight: 6         2         1           {a, i} = 3
using Subrack = std::uint32_t;

/// A subrack as one bit for each tile; n tiles of a kind are that kind's n lowest bits. So one
/// subrack lies in another just when its bits do.
///
///   roll q a a i      bit 3 2 1 0
///                         q a a i       {a, i} = 0011
using TileBits = std::uint32_t;

/// A rack holds a roll, or all the tiles of a group of selections, within these limits.
inline constexpr int kMaxRack = sizeof(TileBits) * 8;
inline constexpr int kMaxSubracks = 1 << kMaxDice;

/// A tile as it lies on the board.
///
///   bit 7      bit 6     bits 5 to 0
///   promise    blank     the letter that it reads as; the roll's own are numbered as their kinds
///
/// A real tile with a promise must be crossed, and a blank with one must stay single; see blanks.h.
using Symbol = std::uint8_t;
inline constexpr Symbol kPromise = 0x80;
inline constexpr Symbol kOnBlank = 0x40;
static_assert(kMaxAlphabet <= kOnBlank);
constexpr Symbol letter_of(Symbol symbol) { return symbol & (kOnBlank - 1); }
constexpr bool is_blank(Symbol symbol) { return (symbol & kOnBlank) != 0; }
constexpr bool must_cross(Symbol symbol) { return (symbol & (kPromise | kOnBlank)) == kPromise; }
constexpr bool must_stay_single(Symbol symbol) { return symbol >= (kPromise | kOnBlank); }

class Rack {
 public:
  /// Equal tiles. Kinds are numbered in the trie's order, rarest letter first, and blanks last.
  struct Kind {
    Letter face;
    int count;
    int value;
    Subrack one;     ///< The subrack of one such tile.
    TileBits first;  ///< The bit of one such tile.

    TileBits bits() const { return (first << count) - first; }
  };
  /// The blanks are the lowest digit.
  static constexpr Subrack kOneBlank = 1;
  /// How far a vector may reach past the end of a table over subracks.
  static constexpr int kOverhang = 32;

  /// No blank may read as one of `not_on_blanks`.
  void load(Letters tiles, const Game& game, const Trie& trie, LetterSet not_on_blanks = 0);

  const std::vector<Kind>& kinds() const { return kinds_; }
  /// The kind of the tile with this bit.
  const Kind& kind_at(int bit) const { return kinds_[kind_at_[bit]]; }
  Subrack all() const { return all_; }

  TileBits bits(Subrack subrack) const { return bits_[subrack]; }
  const TileBits* bits_from(Subrack subrack) const { return &bits_[subrack]; }
  TileBits blank_bits() const { return blank_bits_; }
  /// The real tiles that no blank may stand in for.
  TileBits irreplaceable() const { return irreplaceable_; }
  /// The symbols that a blank may read as.
  std::uint64_t on_blanks() const { return on_blanks_; }
  bool can_take_blank(Subrack from, Symbol letter) const {
    return has_blank(from) && has(on_blanks_, letter);
  }
  int size(Subrack subrack) const { return count_bits(bits(subrack)); }
  int blanks(Subrack subrack) const { return count_bits(bits(subrack) & blank_bits_); }
  bool has_blank(Subrack subrack) const { return (bits(subrack) & blank_bits_) != 0; }
  bool holds(Subrack subrack, Subrack part) const { return (bits(part) & ~bits(subrack)) == 0; }
  bool holds(Subrack subrack, const Kind& kind) const { return (bits(subrack) & kind.first) != 0; }
  Roll faces(Subrack subrack) const;

  /// The tiles that a word takes from `from`: real ones as far as they go, and then blanks. None if
  /// the blanks run out. `word` is what it takes from a larger subrack.
  std::optional<Subrack> take(Subrack from, Subrack word) const {
    if (holds(from, word)) return word;
    if (!has_blank(from)) return std::nullopt;
    const TileBits lacking = bits(word) & ~bits(from) & ~blank_bits_;
    if (blanks(word) + count_bits(lacking) > blanks(from)) return std::nullopt;
    if ((lacking & irreplaceable_) != 0) return std::nullopt;
    for (const int tile : Members(lacking)) word -= kind_at(tile).one - kOneBlank;
    return word;
  }
  /// The same for a word's letters, or for faces that `from` holds.
  std::optional<Subrack> take(Subrack from, Letters letters) const;

  /// How many letters the tiles can read as.
  int letters() const { return letters_; }
  /// The symbol of one of those, as a real tile.
  Symbol symbol(Letter letter) const { return symbols_[letter]; }
  bool holds_real(Subrack subrack, Symbol letter) const {
    return letter < real_kinds_ && holds(subrack, kinds_[letter]);
  }
  const Kind& tile(Symbol symbol) const {
    return kinds_[std::min<int>(symbol & ~kPromise, real_kinds_)];
  }
  Subrack one(Symbol symbol) const { return ones_[symbol & ~kPromise]; }

 private:
  void add_digit(int number);

  std::vector<Kind> kinds_;
  std::array<int, kMaxRack> kind_at_{};
  PerLetter<Symbol> symbols_{};
  std::array<std::uint16_t, kPromise> ones_{};
  std::vector<TileBits> bits_{0};
  Subrack all_ = 0;
  TileBits blank_bits_ = 0;
  TileBits irreplaceable_ = 0;
  std::uint64_t on_blanks_ = 0;
  int real_kinds_ = 0;
  int letters_ = 0;
};

}  // namespace cubes
