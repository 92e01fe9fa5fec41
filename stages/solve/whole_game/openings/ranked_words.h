// The words that the dice can show, numbered by their ceilings, and indexed by their letters.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solve/core/switches.h"
#include "solve/whole_game/openings/word_sums.h"

namespace cubes {

class RankedWords {
 public:
  struct Entry {
    Word word;
    std::int16_t value;  ///< The most that its tiles can be worth.
    int ceiling;         ///< No grid that holds it scores more.
  };
  /// A word, and which of its letters lies on a given tile.
  struct Through {
    std::uint32_t number : 28;
    std::uint32_t before : 4;
  };
  static_assert(sizeof(Through) == 4);

  /// The rules must allow the words, and none may be longer than the dice are many.
  RankedWords(const Game& game, const std::vector<Word>& words, const Switches& switches);

  const PreciousLetters& precious() const { return precious_; }
  /// The highest ceiling first. Of words of one length, that is the most valuable.
  const std::vector<Entry>& entries() const { return entries_; }

  /// Indexes the words whose ceiling reaches the score. They are the first ones.
  void admit(int score);
  std::uint32_t admitted() const { return admitted_; }
  /// Of the admitted words, in their order.
  std::span<const Through> through(Letter letter, int length) const {
    return through_[letter][length];
  }

 private:
  PreciousLetters precious_;
  std::vector<Entry> entries_;
  std::uint32_t admitted_ = 0;
  PerLetter<std::array<std::vector<Through>, kMaxDice + 1>> through_;
};

}  // namespace cubes
