// Small games for the jobs that search many rolls.
#pragma once

#include <cstdint>
#include <vector>

#include "common/words/trie.h"
#include "reference/reference.h"
#include "reference/small_games.h"

namespace cubes::test {

/// Most have few different values, so that letters merge and scores tie. One in three has limits,
/// and one in seven has only long words.
struct SmallGame {
  explicit SmallGame(std::uint32_t seed) {
    reference::SmallGames random(seed);
    game = random.game(6, 5, 3);
    words = random.words(game, 16);
    game.rules = random.rules(words);
    if (seed % 7 == 6) use_long_words(random);
    if (seed % 3 == 0) random.add_limits(game.rules, words);
    for (int& value : game.values) value %= seed % 4 == 0 ? kMaxValue + 1 : seed % 4 + 1;
  }

  void use_long_words(reference::SmallGames& random) {
    game.rules.min_word = 5;
    while (game.dice.size() < 6)
      game.dice.push_back(game.dice[random.between(0, static_cast<int>(game.dice.size()) - 1)]);
    for (Word& word : words) {
      for (int i = word.size(); i < 5; ++i) word.push_back(random.between(1, game.alphabet.size()));
    }
  }

  Game game;
  std::vector<Word> words;
};

}  // namespace cubes::test
