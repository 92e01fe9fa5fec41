// TO GO
#pragma once
#include <algorithm>
#include "check/judge.h"
namespace cubes {
class Checker {
 public:
  Checker(Game game, std::vector<Word> words) : game_(std::move(game)), words_(std::move(words)) {}
  const Game& game() const { return game_; }
  Verdict judge(const Grid& grid, const std::optional<Hand>& roll) const {
    return cubes::judge(
        game_, [&](const Word& word) { return std::count(words_.begin(), words_.end(), word) > 0; },
        grid, roll);
  }

 private:
  Game game_;
  std::vector<Word> words_;
};
}  // namespace cubes
