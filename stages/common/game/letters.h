// The game's smallest nouns: a letter, a word, a roll, a hand and an alphabet.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cubes {

// The game's smallest nouns: a letter, a word and a roll.

/// The most dice in a game, tiles in the exact search, and letters in a word that it lays.
inline constexpr int kMaxDice = 16;
inline constexpr int kMaxAlphabet = 40;
inline constexpr int kMaxValue = 1000;

/// What a face shows: the blank, or the n-th letter of the alphabet, counted from 1.
using Letter = std::uint8_t;
inline constexpr Letter kBlank = 0;

/// A table with an entry for the blank and for each letter.
template <class T>
using PerLetter = std::array<T, kMaxAlphabet + 1>;

/// A set of letters: bit n stands for letter n.
using LetterSet = std::uint64_t;
/// The set that holds just this member.
constexpr std::uint64_t bit(int member) { return std::uint64_t{1} << member; }

/// Letters in a row, however many: a big grid can hold a word that is too long for a Word.
using LongWord = std::vector<Letter>;

/// Up to kMaxDice letters in a row, held in place. Words compare in the alphabet's order.
class Word {
 public:
  Word() = default;
  explicit Word(std::span<const Letter> letters) {
    for (const Letter letter : letters) push_back(letter);
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const Letter* begin() const { return letters_.data(); }
  const Letter* end() const { return begin() + size_; }
  Letter* begin() { return letters_.data(); }
  Letter* end() { return begin() + size_; }
  /// For std::span, in Emscripten's library.
  const Letter* data() const { return begin(); }
  Letter operator[](int i) const { return letters_[i]; }
  Letter& operator[](int i) { return letters_[i]; }

  void push_back(Letter letter) {
    assert(size_ < kMaxDice);
    letters_[size_++] = letter;
  }
  void pop_back() { letters_[--size_] = 0; }

  friend bool operator==(const Word&, const Word&) = default;
  friend std::strong_ordering operator<=>(const Word& a, const Word& b) {
    const auto [i, j] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    return i != a.end() && j != b.end() ? *i <=> *j : a.size_ <=> b.size_;
  }
  template <class Hash>
  friend Hash AbslHashValue(Hash hash, const Word& word) {
    return Hash::combine_contiguous(std::move(hash), word.begin(), word.size_);
  }

 private:
  std::array<Letter, kMaxDice> letters_{};  // 0 past the end
  std::uint8_t size_ = 0;
};

/// A multiset of up to kMaxDice tiles, kept sorted, so blanks come first.
class Roll {
 public:
  Roll() = default;
  explicit Roll(const Word& tiles) {
    for (const Letter tile : tiles) add(tile);
  }

  int size() const { return tiles_.size(); }
  bool empty() const { return tiles_.empty(); }
  const Letter* begin() const { return tiles_.begin(); }
  const Letter* end() const { return tiles_.end(); }
  const Letter* data() const { return begin(); }
  Letter operator[](int i) const { return tiles_[i]; }
  int count(Letter tile) const { return static_cast<int>(std::count(begin(), end(), tile)); }

  void add(Letter tile) {
    tiles_.push_back(tile);
    for (int i = size() - 1; i > 0 && tiles_[i - 1] > tile; --i) {
      std::swap(tiles_[i - 1], tiles_[i]);
    }
  }
  /// Takes one such tile out; false if there is none.
  bool remove(Letter tile) {
    Letter* const at = std::find(tiles_.begin(), tiles_.end(), tile);
    if (at == tiles_.end()) return false;
    std::copy(at + 1, tiles_.end(), at);
    tiles_.pop_back();
    return true;
  }

  friend std::strong_ordering operator<=>(const Roll&, const Roll&) = default;
  template <class Hash>
  friend Hash AbslHashValue(Hash hash, const Roll& roll) {
    return Hash::combine(std::move(hash), roll.tiles_);
  }

 private:
  Word tiles_;
};

// The tiles that a player holds, however many.

/// The most tiles in a hand, and so in a grid.
inline constexpr int kMaxTiles = 300;

/// A multiset of tiles, kept sorted, so blanks come first. Every roll is a hand; a Roll is the
/// packed form that the exact search takes.
class Hand {
 public:
  Hand() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): every roll is a hand
  Hand(const Roll& roll) : tiles_(roll.begin(), roll.end()) {}
  explicit Hand(std::span<const Letter> tiles) : tiles_(tiles.begin(), tiles.end()) {
    std::sort(tiles_.begin(), tiles_.end());
  }

  int size() const { return static_cast<int>(tiles_.size()); }
  bool empty() const { return tiles_.empty(); }
  const Letter* begin() const { return tiles_.data(); }
  const Letter* end() const { return begin() + size(); }
  /// For std::span, in Emscripten's library.
  const Letter* data() const { return begin(); }
  Letter operator[](int i) const { return tiles_[i]; }
  int count(Letter tile) const { return static_cast<int>(std::count(begin(), end(), tile)); }

  /// Whether it has more tiles than the exact search takes.
  bool is_big() const { return size() > kMaxDice; }
  /// The same tiles, of a hand that is not big.
  Roll roll() const {
    assert(!is_big());
    return Roll(Word(tiles_));
  }

  void add(Letter tile) {
    tiles_.insert(std::upper_bound(tiles_.begin(), tiles_.end(), tile), tile);
  }
  /// Takes one such tile out; false if there is none.
  bool remove(Letter tile) {
    const auto at = std::find(tiles_.begin(), tiles_.end(), tile);
    if (at == tiles_.end()) return false;
    tiles_.erase(at);
    return true;
  }

  friend bool operator==(const Hand&, const Hand&) = default;
  friend bool operator==(const Hand& hand, const Roll& roll) {
    return std::equal(hand.begin(), hand.end(), roll.begin(), roll.end());
  }
  friend bool operator<(const Hand& a, const Hand& b) { return a.tiles_ < b.tiles_; }

 private:
  std::vector<Letter> tiles_;
};

// How letters are written.

/// One letter in UTF-8, composed. Each case is a single character, so that a tile stays one tile.
struct Glyph {
  std::string lower;
  std::string upper;
  friend bool operator==(const Glyph&, const Glyph&) = default;
};

/// At most kMaxAlphabet letters, in the order of their lower-case code points.
struct Alphabet {
  std::vector<Glyph> glyphs;

  int size() const { return static_cast<int>(glyphs.size()); }
  const Glyph& operator[](Letter letter) const { return glyphs[letter - 1]; }

  /// A word or a roll in lower case, with `*` for a blank.
  template <class Letters>
  std::string spell(const Letters& letters) const {
    std::string text;
    for (const Letter letter : letters) text += letter == kBlank ? "*" : (*this)[letter].lower;
    return text;
  }

  friend bool operator==(const Alphabet&, const Alphabet&) = default;
};

}  // namespace cubes
