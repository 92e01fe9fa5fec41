#include "solve/families/playable.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "common/game/bits.h"

namespace cubes {

// The dice that show a word's tiles fall short of their highest faces. A tile's shortfall is at
// least that of the cheapest die that has its face, and the word's own tiles are worth at most the
// word, while the other dice are worth at most the highest dice. Both give a ceiling.
Playable::Playable(const Game& game, const Trie& trie) : trie_(trie) {
  constexpr int kAbsent = kMaxDice * kMaxValue + 1;
  PerLetter<int> shortfall;
  shortfall.fill(kAbsent);
  std::vector<int> highest{0};
  for (const Die& die : game.dice) {
    int most = 0;
    for (const Letter face : die) most = std::max(most, game.values[face]);
    for (const Letter face : die) {
      shortfall[face] = std::min(shortfall[face], most - game.values[face]);
    }
    highest.push_back(most);
  }
  for (int& least : shortfall) least = std::min(least, shortfall[kBlank]);
  std::sort(highest.begin() + 1, highest.end(), std::greater());
  std::partial_sum(highest.begin(), highest.end(), highest.begin());

  const int dice = static_cast<int>(game.dice.size());
  const auto ceiling_of = [&](std::span<const Letter> word) -> int {
    int value = 0;
    int short_by = 0;
    LetterSet letters = 0;
    for (const Letter letter : word) {
      value += game.values[letter];
      short_by += shortfall[letter];
      letters |= only(letter);
    }
    if (short_by >= kAbsent || (!game.rules.banned.empty() && !game.rules.allows(Word(word)))) {
      return kUnplayable;
    }
    letters_ |= letters;
    return 2 * std::clamp(highest[dice] - short_by, 0, value + highest[dice - word.size()]);
  };
  static_assert(2 * kMaxDice * kMaxValue <= INT16_MAX);
  ceilings_.resize(dice + 1);
  for (int length = game.rules.min_word; length <= dice; ++length) {
    const std::span<const Letter> all = trie.words_of_length(length);
    ceilings_[length].resize(all.size() / length);
    for (std::size_t i = 0; i < ceilings_[length].size(); ++i) {
      ceilings_[length][i] = static_cast<std::int16_t>(ceiling_of(all.subspan(i * length, length)));
    }
  }
}

std::vector<Word> Playable::reaching(int ceiling) const {
  ceiling = std::max(ceiling, 0);
  std::vector<Word> words;
  for (int length = 1; length < std::ssize(ceilings_); ++length) {
    const std::span<const Letter> all = trie_.words_of_length(length);
    for (std::size_t i = 0; i < ceilings_[length].size(); ++i) {
      if (ceilings_[length][i] >= ceiling) words.emplace_back(all.subspan(i * length, length));
    }
  }
  return words;
}

}  // namespace cubes
