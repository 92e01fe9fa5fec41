// The tiles that are off the table.
#pragma once

#include <cstdint>

#include "common/game/bits.h"
#include "common/game/game.h"

namespace cubes::big {

/// A hand as a count for each face, so that a tile is put in or taken out in one step.
class Pile {
 public:
  Pile() = default;
  explicit Pile(const Hand& hand) {
    for (const Letter face : hand) add(face);
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  int count(int face) const { return counts_[face]; }
  /// Each face that it holds, once; the blank too.
  Members<LetterSet> faces() const { return Members(faces_); }
  /// The letters that its tiles can read as; with a blank, all.
  LetterSet letters() const { return has(faces_, kBlank) ? ~bit(kBlank) : faces_; }
  int value(const Values& values) const {
    int sum = 0;
    for (const int face : faces()) sum += counts_[face] * values[face];
    return sum;
  }

  void add(Letter face) {
    ++size_;
    ++counts_[face];
    faces_ |= bit(face);
  }
  void remove(Letter face) {
    --size_;
    if (--counts_[face] == 0) faces_ &= ~bit(face);
  }
  /// Takes out a tile that can read as the letter, a real one if there is one. False if none can.
  bool spend(Letter letter) {
    const Letter face = counts_[letter] > 0 ? letter : kBlank;
    if (counts_[face] == 0) return false;
    remove(face);
    return true;
  }

 private:
  PerLetter<std::int16_t> counts_{};
  LetterSet faces_ = 0;
  int size_ = 0;
};

}  // namespace cubes::big
