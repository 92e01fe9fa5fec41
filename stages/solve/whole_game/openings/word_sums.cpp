#include "solve/whole_game/openings/word_sums.h"

#include "rolls/matching.h"
#include "solve/whole_game/forced_singles.h"

namespace cubes {

WordSums::WordSums(const Game& game, std::span<const WordKind> kinds)
    : least_unused_(static_cast<int>(game.dice.size()) - most_tiles(game)),
      most_unused_(game.rules.use_all ? 0 : kMaxDice) {
  for (const Die& die : game.dice) {
    int& least = least_shown_.emplace_back(kMaxValue);
    for (const Letter face : die) least = std::min(least, game.values[face]);
  }
  absl::c_sort(least_shown_);
  absl::c_partial_sum(least_shown_, least_shown_.begin());

  for (auto& row : sums_) row.fill(kNoValue);
  sums_[0][0] = 0;
  for (auto [best, times] : kinds) {
    for (int length = 2; length <= kMaxDice; ++length) {
      // Such a word could cross no other.
      if (game.rules.box && !game.rules.box->holds(2, length)) best[length] = kNoValue;
      if (best[length] >= 0) shortest_ = std::min(shortest_, length);
    }
    for (int n = std::min(times, kMaxDice); n > 0; --n) add_one_of(best);
  }
  for (auto& by_reach : known_) {
    for (ByFreeAndOpen& table : by_reach) {
      for (auto& row : table) row.fill(kUnknown);
    }
  }
}

void WordSums::add_one_of(const BestValues& best) {
  for (int words = kMaxDice; words > 0; --words) {
    for (int length = 2; length <= kMaxDice; ++length) {
      if (best[length] < 0) continue;
      for (int letters = length + 2 * (words - 1); letters <= 2 * kMaxDice; ++letters) {
        const int sum = sums_[words - 1][letters - length] + best[length];
        sums_[words][letters] = std::max(sums_[words][letters], sum);
      }
    }
  }
}

/// Either all the open tiles are crossed, or there might as well be one fewer.
int WordSums::work_out(Room room) {
  int most = room.open == 0 ? kNoValue : to_come({room.reach, room.free, room.open - 1});
  for (int& reach : room.reach) reach = reach < kAnyReach ? reach : kMaxDice;
  for (int unused = least_unused_; unused <= std::min(room.free, most_unused_); ++unused) {
    most = std::max(most, best_words(room, room.free - unused) - least_shown_[unused]);
  }
  return most;
}

/// Those that lay just `fresh` new tiles, and cross every open one.
int WordSums::best_words(const Room& room, int fresh) const {
  if (room.open == 0) return fresh == 0 ? 0 : kNoValue;
  int best = kNoValue;
  for (int words = 1; words <= kMaxDice && words * shortest_ <= 2 * fresh + room.open; ++words) {
    const int most = most_new_crossings(room, words, fresh);
    for (int among = std::max(0, words - room.open); among <= most; ++among) {
      best = std::max(best, sums_[words][fresh + among + room.open]);
    }
  }
  return best;
}

/// Among the new words; -1 if there cannot be so many words.
int WordSums::most_new_crossings(const Room& room, int words, int fresh) const {
  int most = -1;
  for (int across = 0; across <= words; ++across) {
    const int down = words - across;
    const int old_across = std::min(room.open, across * room.reach[0]);
    const int old_down = std::min(room.open, down * room.reach[1]);
    if (old_across + old_down >= room.open && across * shortest_ <= fresh + old_across &&
        down * shortest_ <= fresh + old_down) {
      most = std::max(most, std::min(across * down, fresh));
    }
  }
  return most;
}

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
  absl::c_stable_sort(letters_, [&](Letter a, Letter b) { return merit(a) > merit(b); });
  letters_.resize(std::min<std::size_t>(letters_.size(), kMost));
  for (std::size_t i = 0; i < letters_.size(); ++i) sets_[letters_[i]] = bit(i);
}

WordValueBound::WordValueBound(const Game& game, const PreciousLetters& precious)
    : game_(game), precious_(precious), best_(kSets, no_words()) {}

void WordValueBound::include(const Word& word, int value) {
  PreciousLetters::Set held = 0;
  for (const Letter letter : word) held |= precious_.of(letter);
  int& best = best_[held][word.size()];
  best = std::max(best, value);
}

/// A word is of the kind of its most precious letter that is not on a blank. The last kind has
/// none.
std::vector<WordKind> WordValueBound::kinds_without(PreciousLetters::Set spent) const {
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
