#include "solve/whole_game/playable.h"

#include "solve/bounds/counting.h"
#include "solve/whole_game/forced_singles.h"
#include "solve/whole_game/gains.h"

namespace cubes {

int most_tiles(const Game& game) {
  const int dice = static_cast<int>(game.dice.size());
  return game.rules.box ? std::min(dice, game.rules.box->rows * game.rules.box->columns) : dice;
}

LetterSet crossable_letters(const Game& game, const Trie& trie, const Switches& switches) {
  if (switches.off(Bound::kForcedSingles)) return ~LetterSet{0};
  int longest = (most_tiles(game) + 1) / 2;
  if (const auto& box = game.rules.box) longest = std::min({longest, box->rows, box->columns});
  longest += switches.leeway(Bound::kForcedSingles);
  LetterSet letters = 0;
  for (int length = game.rules.min_word; length <= longest; ++length) {
    letters |= letter_set(trie.words_of_length(length));
  }
  return letters;
}

namespace {

/// The ceilings of words of one length.
class WordCeiling {
 public:
  WordCeiling(const Game& game, int length, const Gains& gains) : gain_(gains.by_face()) {
    shortfall_.fill(kAbsent);
    for (const Die& die : game.dice) {
      int most = 0;
      for (const Letter face : die) most = std::max(most, gain_[face]);
      for (const Letter face : die)
        shortfall_[face] = std::min(shortfall_[face], most - gain_[face]);
    }
    for (int& least : shortfall_) least = std::min(least, shortfall_[kBlank]);
    all_dice_ = other_dice_ = gains.base();
    const std::vector<int> highest = highest_faces(game.dice, gain_);
    for (int i = 0; i < std::ssize(highest); ++i) {
      all_dice_ += highest[i];
      other_dice_ += i + length < std::ssize(highest) ? highest[i] : 0;
    }
  }

  /// None if one of its letters is on no die.
  std::optional<int> operator()(Letters word) const {
    int gain = 0;
    int short_by = 0;
    for (const Letter letter : word) {
      gain += gain_[letter];
      short_by += shortfall_[letter];
    }
    if (short_by >= kAbsent) return std::nullopt;
    return std::clamp(all_dice_ - short_by, 0, gain + other_dice_);
  }

 private:
  static constexpr int kAbsent = 2 * kMaxDice * kMaxValue + 1;

  PerLetter<int> gain_;
  PerLetter<int> shortfall_{};
  int all_dice_;
  int other_dice_;
};

}  // namespace

Playable::Playable(const Game& game, const Trie& trie, const Switches& switches)
    : crossable(crossable_letters(game, trie, switches)),
      trie_(trie),
      leeway_(switches.leeway(Bound::kWordCeiling)) {
  static_assert(2 * kMaxDice * kMaxValue <= INT16_MAX);
  const Rules& rules = game.rules;
  const CrossingCounts crossings(rules.min_word, switches);
  const int dice = static_cast<int>(game.dice.size());
  const int twice_the_dice = 2 * highest_value(game);
  ceilings_.resize(dice + 1);
  for (int length = rules.min_word; length <= dice; ++length) {
    if (rules.box && !rules.box->holds(1, length)) break;
    const WordCeiling ceiling_of(game, length,
                                 Gains(game, crossings.most(dice, length), crossable));
    const Letters all = trie.words_of_length(length);
    ceilings_[length].assign(all.size() / length, kUnplayable);
    for (std::size_t i = 0; i < ceilings_[length].size(); ++i) {
      const Letters word = all.subspan(i * length, length);
      const std::optional<int> own = ceiling_of(word);
      if (!own || rules.bans(word)) continue;
      ceilings_[length][i] = static_cast<std::int16_t>(*own);
      ceiling = std::max<std::optional<int>>(
          ceiling, switches.off(Bound::kWordCeiling) ? twice_the_dice : *own);
      letters |= letter_set(word);
      ++size;
    }
  }
}

std::vector<Word> Playable::reaching(int score) const {
  const int least = std::max(score - leeway_, 0);
  std::vector<Word> words;
  for (int length = 1; length < std::ssize(ceilings_); ++length) {
    const Letters all = trie_.words_of_length(length);
    for (std::size_t i = 0; i < ceilings_[length].size(); ++i) {
      if (ceilings_[length][i] >= least) words.emplace_back(all.subspan(i * length, length));
    }
  }
  return words;
}

}  // namespace cubes
