// The game's smallest nouns: a letter, a word, a roll, a hand and an alphabet.
#pragma once

#include <absl/algorithm/container.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <compare>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cubes {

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

/// A word of any length. The exact search lays only those that fit a Word, and lists hold millions
/// of those, so they are packed; everything else takes a LongWord, or Letters of either.
using LongWord = std::vector<Letter>;
using Letters = std::span<const Letter>;

/// Adds items to others, and leaves them sorted, each once.
template <class T>
void merge_into(std::vector<T>& items, const std::vector<T>& more) {
  items.insert(items.end(), more.begin(), more.end());
  if (!absl::c_is_sorted(items)) absl::c_stable_sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

inline LongWord long_word(Letters letters) { return {letters.begin(), letters.end()}; }

/// The words are sorted.
inline bool is_among(Letters word, const std::vector<LongWord>& words) {
  return absl::c_binary_search(
      words, word, [](Letters a, Letters b) { return absl::c_lexicographical_compare(a, b); });
}

inline LetterSet letter_set(Letters letters) {
  LetterSet set = 0;
  for (const Letter letter : letters) set |= bit(letter);
  return set;
}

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
  const Letter* data() const { return begin(); }
  Letter* data() { return begin(); }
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

/// A multiset of tiles, kept sorted, so blanks come first. The searches have forms of their own for
/// their innermost loops: a Rack numbers all the parts of a roll, and a Pile counts each face.
template <class Storage>
class SortedTiles {
 public:
  SortedTiles() = default;
  explicit SortedTiles(Letters tiles) {
    for (const Letter tile : tiles) add(tile);
  }
  template <std::same_as<Word> Packed>
  // NOLINTNEXTLINE(google-explicit-constructor): every roll is a hand
  SortedTiles(const SortedTiles<Packed>& roll) : tiles_(roll.begin(), roll.end()) {}

  int size() const { return static_cast<int>(tiles_.size()); }
  bool empty() const { return tiles_.empty(); }
  const Letter* data() const { return tiles_.data(); }
  const Letter* begin() const { return data(); }
  const Letter* end() const { return data() + size(); }
  Letter operator[](int i) const { return tiles_[i]; }
  int count(Letter tile) const { return static_cast<int>(absl::c_count(tiles_, tile)); }
  /// Whether it has more tiles than the exact search takes.
  bool is_big() const { return size() > kMaxDice; }
  bool holds(const SortedTiles& part) const { return absl::c_includes(tiles_, part.tiles_); }

  void add(Letter tile) {
    tiles_.push_back(tile);
    for (int i = size() - 1; i > 0 && tiles_[i - 1] > tile; --i) {
      std::swap(tiles_[i - 1], tiles_[i]);
    }
  }

  /// Takes one such tile out; false if there is none.
  bool remove(Letter tile) {
    const auto at = absl::c_find(tiles_, tile);
    if (at == tiles_.end()) return false;
    std::copy(at + 1, tiles_.end(), at);
    tiles_.pop_back();
    return true;
  }

  /// Takes out a tile that can read as the letter, a real one if there is one. False if none can.
  bool spend(Letter letter) { return remove(letter) || remove(kBlank); }

  /// What is left once those of the others that it has are taken out.
  SortedTiles without(Letters others) const {
    SortedTiles rest = *this;
    for (const Letter tile : others) rest.remove(tile);
    return rest;
  }

  friend std::strong_ordering operator<=>(const SortedTiles&, const SortedTiles&) = default;

  template <class Hash>
  friend Hash AbslHashValue(Hash hash, const SortedTiles& tiles) {
    return Hash::combine(std::move(hash), tiles.tiles_);
  }

 private:
  Storage tiles_;
};

/// The most tiles in a hand, and so in a grid.
inline constexpr int kMaxTiles = 300;

/// The tiles that a player holds, however many.
using Hand = SortedTiles<LongWord>;
/// A hand that is not big, held in place for the exact search.
using Roll = SortedTiles<Word>;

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
  std::string spell(Letters letters) const {
    std::string text;
    for (const Letter letter : letters) text += letter == kBlank ? "*" : (*this)[letter].lower;
    return text;
  }

  friend bool operator==(const Alphabet&, const Alphabet&) = default;
};

/// Its letters in lower case, end to end.
inline std::string letters_of(const Alphabet& alphabet) {
  std::string letters;
  for (const Glyph& glyph : alphabet.glyphs) letters += glyph.lower;
  return letters;
}

}  // namespace cubes
