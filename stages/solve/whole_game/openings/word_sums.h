// The word-value bound: the most that the words still to come can add to a half-built grid.
//
// A grid scores the values of its words, less the faces of its unused dice. Two words cross at most
// once, each new word must cross an earlier one, and those of one direction share no tile. That
// limits how many words and letters the free dice can still make. Within those limits, take the
// most valuable word of each length, as often as its kind can be laid: a knapsack. Every way to
// finish the grid is within the limits, so none scores more, ties included.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>
#include "common/game/game.h"

namespace cubes {

/// The value of what cannot be. A few of them can be added up.
inline constexpr int kNoValue = -(1 << 24);

/// For each length, the most that a word is worth.
using BestValues = std::array<int, kMaxDice + 1>;

/// Some of the words, of which a grid holds at most `times`.
struct WordKind {
  BestValues best;
  int times;
};

/// What a half-built grid leaves for the words to come.
struct Room {
  /// Across and down: the most open tiles that one new word could cross.
  std::array<int, 2> reach;
  int free;  ///< The dice that are off the board.
  int open;  ///< The tiles that can still be crossed.
};

class WordSums {
 public:
  WordSums(const Game& game, std::span<const WordKind> kinds);

  /// The most that new words are worth, less the least that the dice left over can show. It is
  /// worked out when first asked for.
  int to_come(const Room& room) {
    int& known = known_[std::min(room.reach[0], kAnyReach)][std::min(room.reach[1], kAnyReach)]
                       [room.free][room.open];
    if (known == kUnknown) known = work_out(room);
    return known;
  }

 private:
  /// This much reach counts as any, which only weakens the bound.
  static constexpr int kAnyReach = 3;
  static constexpr int kUnknown = kNoValue - 1;
  using ByFreeAndOpen = std::array<std::array<int, kMaxDice + 1>, kMaxDice + 1>;

  void add_one_of(const BestValues& best);
  int work_out(Room room);
  int best_words(const Room& room, int fresh) const;
  int most_new_crossings(const Room& room, int words, int fresh) const;

  int least_unused_;
  int most_unused_;
  std::vector<int> least_shown_{0};  ///< By so many unused dice.
  int shortest_ = kMaxDice;
  /// The most that so many words with so many letters are worth.
  std::array<std::array<int, 2 * kMaxDice + 1>, kMaxDice + 1> sums_{};
  std::array<std::array<ByFreeAndOpen, kAnyReach + 1>, kAnyReach + 1> known_{};
};

// The word-value bound (word_sums.h), once the most valuable letters are used up.
//
// A precious letter is spent if no open tile has it, and the dice cannot show one more. No word to
// come then holds it, except on a blank, where it is worth nothing. So the bound may take its best
// words from the others, which are worth far less. And until then, each die with that letter gives
// it to two words at most.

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
class WordValueBound {
 public:
  /// It knows no words yet.
  WordValueBound(const Game& game, const PreciousLetters& precious);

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
