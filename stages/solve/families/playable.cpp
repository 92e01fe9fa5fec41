#include "solve/families/playable.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "common/game/bits.h"

namespace cubes {

// The dice that show a word's tiles fall short of their dearest faces. A tile's shortfall is at
// least that of the cheapest die that has its face, and the word's own tiles are worth at most the
// word, while the other dice are worth at most the dearest dice. Both give a ceiling.
Playable::Playable(const Game& game, const Trie& trie) {
  constexpr int kAbsent = kMaxDice * kMaxValue + 1;
  PerLetter<int> shortfall;
  shortfall.fill(kAbsent);
  std::vector<int> dearest{0};
  for (const Die& die : game.dice) {
    int most = 0;
    for (const Letter face : die) most = std::max(most, game.values[face]);
    for (const Letter face : die) {
      shortfall[face] = std::min(shortfall[face], most - game.values[face]);
    }
    dearest.push_back(most);
  }
  for (int& least : shortfall) least = std::min(least, shortfall[kBlank]);
  std::sort(dearest.begin() + 1, dearest.end(), std::greater());
  std::partial_sum(dearest.begin(), dearest.end(), dearest.begin());

  const int dice = static_cast<int>(game.dice.size());
  words_ = trie.words(dice);
  ceilings_.reserve(words_.size());
  std::erase_if(words_, [&](const Word& word) {
    int value = 0;
    int short_by = 0;
    LetterSet letters = 0;
    for (const Letter letter : word) {
      value += game.values[letter];
      short_by += shortfall[letter];
      letters |= only(letter);
    }
    if (short_by >= kAbsent || !game.rules.allows(word)) return true;
    letters_ |= letters;
    ceilings_.push_back(2 *
                        std::min(dearest[dice] - short_by, value + dearest[dice - word.size()]));
    return false;
  });
}

std::vector<Word> Playable::reaching(int ceiling) const {
  std::vector<Word> words;
  for (std::size_t i = 0; i < words_.size(); ++i) {
    if (ceilings_[i] >= ceiling) words.push_back(words_[i]);
  }
  return words;
}

}  // namespace cubes
