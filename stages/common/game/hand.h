// The tiles that a player holds, however many.
#pragma once

#include <algorithm>
#include <cassert>
#include <span>
#include <vector>

#include "common/game/letters.h"

namespace cubes {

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

}  // namespace cubes
