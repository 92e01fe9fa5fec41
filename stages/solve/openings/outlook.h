// The word-value bound (word_sums.h), once the most valuable letters are used up.
//
// A precious letter is spent if no open tile has it, and the dice cannot show one more. No word to
// come then holds it, except on a blank, where it is worth nothing. So the bound may take its best
// words from the others, which are worth far less. And until then, each die with that letter gives
// it to two words at most.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "solve/openings/word_sums.h"

namespace cubes {

/// The game's few most valuable letters.
class PreciousLetters {
 public:
  static constexpr int kMost = 6;
  /// Some of them, a bit each.
  using Set = std::uint8_t;
  static_assert(sizeof(Set) * 8 >= kMost);

  explicit PreciousLetters(const Game& game);

  Set all() const { return bit(letters_.size()) - 1; }
  Letter operator[](int number) const { return letters_[number]; }
  /// Empty for another letter, or the blank.
  Set of(Letter face) const { return sets_[face]; }

 private:
  std::vector<Letter> letters_;
  PerLetter<Set> sets_{};
};

/// Use one for each thread.
class Outlook {
 public:
  /// It knows no words yet.
  Outlook(const Game& game, const PreciousLetters& precious);

  /// All the words that may come must be included before the first question.
  void include(const Word& word, int value);

  WordSums& without(PreciousLetters::Set spent) {
    if (!sums_[spent]) sums_[spent] = std::make_unique<WordSums>(game_, kinds_without(spent));
    return *sums_[spent];
  }

 private:
  static constexpr int kSets = 1 << PreciousLetters::kMost;

  std::vector<WordKind> kinds_without(PreciousLetters::Set spent) const;

  const Game& game_;
  const PreciousLetters& precious_;
  std::vector<BestValues> best_;  ///< Of the words that hold just these precious letters.
  std::array<std::unique_ptr<WordSums>, kSets> sums_;
};

}  // namespace cubes
