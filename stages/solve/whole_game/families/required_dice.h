// The required-dice bound: each letter of a required word takes a die that shows it, or a blank.
//
// Two words share at most one tile, and only if one lies across and the other down. So k required
// words save at most k * k / 4 tiles, each of a letter that two of them have. A family is listed
// only with the ceiling of those throws that show all their other letters, so no grid is lost.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/game/bits.h"
#include "common/game/game.h"
#include "solve/core/switches.h"

namespace cubes {

/// The letters of the required words, a bit each. Equal letters lie side by side, and dice are
/// found for the lowest first.
using RequiredSet = std::uint16_t;

class RequiredDice {
 public:
  /// A word whose letters have no more room is left out, which only weakens the bound.
  RequiredDice(const Rules& rules, const Switches& switches) {
    if (switches.off(Bound::kRequiredDice)) return;
    Roll letters;
    PerLetter<int> unshared{};
    int words = 0;
    for (const Word& word : rules.required) {
      if (letters.size() + word.size() > kMaxDice) continue;
      ++words;
      for (const Letter letter : word) {
        letters.add(letter);
        unshared[letter] = std::max(unshared[letter], Roll(word).count(letter));
      }
    }
    for (int i = 0; i < letters.size(); ++i) {
      if (count_bits(by_letter_[letters[i]]) >= unshared[letters[i]]) shareable_ |= bit(i);
      by_letter_[letters[i]] |= bit(i);
      all_ |= bit(i);
    }
    most_shared_ = std::max(0, words * words / 4 + switches.leeway(Bound::kRequiredDice));
  }

  RequiredSet all() const { return all_; }
  RequiredSet of(Letter letter) const { return by_letter_[letter]; }
  /// Whether these can do without dice of their own.
  bool may_lack(RequiredSet lacking) const {
    return (lacking & ~shareable_) == 0 && count_bits(lacking) <= most_shared_;
  }

 private:
  PerLetter<RequiredSet> by_letter_{};
  RequiredSet all_ = 0;
  RequiredSet shareable_ = 0;
  int most_shared_ = 0;
};

}  // namespace cubes
