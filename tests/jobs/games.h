// Small games for the jobs that search many rolls.
#pragma once

#include <cstdint>
#include <vector>

#include "dict/trie.h"
#include "reference/reference.h"
#include "reference/small_games.h"

namespace cubes::test {

/// Most have few different values, so that letters merge and scores tie. One in three has limits.
struct SmallGame {
  explicit SmallGame(std::uint32_t seed) {
    reference::SmallGames random(seed);
    game = random.game(6, 5, 3);
    words = random.words(game, 16);
    game.rules = random.rules(words);
    if (seed % 3 == 0) random.add_limits(game.rules, words);
    for (int& value : game.values) value %= seed % 4 == 0 ? kMaxValue + 1 : seed % 4 + 1;
  }

  Game game;
  std::vector<Word> words;
};

}  // namespace cubes::test
