#include "solve/openings/outlook.h"

#include <algorithm>
#include <utility>

#include "rolls/matching.h"

namespace cubes {
namespace {

BestValues no_words() {
  BestValues best;
  best.fill(kNoValue);
  return best;
}

}  // namespace

PreciousLetters::PreciousLetters(const Game& game) {
  const PerLetter<DiceSet> dice_with = dice_by_face(game.dice);
  for (Letter letter = 1; letter <= kMaxAlphabet; ++letter) {
    if (dice_with[letter] != 0) letters_.push_back(letter);
  }
  // Of equal values, a letter on fewer dice is spent sooner.
  const auto merit = [&](Letter letter) {
    return std::pair(game.values[letter], -count_bits(dice_with[letter]));
  };
  std::stable_sort(letters_.begin(), letters_.end(),
                   [&](Letter a, Letter b) { return merit(a) > merit(b); });
  letters_.resize(std::min<std::size_t>(letters_.size(), kMost));
  for (std::size_t i = 0; i < letters_.size(); ++i) sets_[letters_[i]] = bit(i);
}

Outlook::Outlook(const Game& game, const PreciousLetters& precious)
    : game_(game), precious_(precious), best_(kSets, no_words()) {}

void Outlook::include(const Word& word, int value) {
  PreciousLetters::Set held = 0;
  for (const Letter letter : word) held |= precious_.of(letter);
  int& best = best_[held][word.size()];
  best = std::max(best, value);
}

/// A word is of the kind of its most precious letter that is not on a blank. The last kind has
/// none.
std::vector<WordKind> Outlook::kinds_without(PreciousLetters::Set spent) const {
  const PerLetter<DiceSet> dice_with = dice_by_face(game_.dice);
  std::vector<WordKind> kinds;
  for (const int number : Members(precious_.all())) {
    kinds.push_back({no_words(), 2 * count_bits(dice_with[precious_[number]])});
  }
  kinds.push_back({no_words(), kMaxDice});
  const bool has_blanks = dice_with[kBlank] != 0;
  for (unsigned held = 0; held <= precious_.all(); ++held) {
    if ((held & spent) != 0 && !has_blanks) continue;
    // With blanks, the word may be of any of its letters' kinds. It then lacks one tile of each
    // more precious letter, as it does of each that is spent.
    int lacking = 0;
    for (const int number : Members(held & spent)) lacking += game_.values[precious_[number]];
    for (const int number : Members((held & ~spent) | 1U << (kinds.size() - 1))) {
      BestValues& best = kinds[number].best;
      for (int length = 0; length <= kMaxDice; ++length) {
        best[length] = std::max(best[length], best_[held][length] - lacking);
      }
      if (!has_blanks || number + 1 == std::ssize(kinds)) break;
      lacking += game_.values[precious_[number]];
    }
  }
  return kinds;
}

}  // namespace cubes
