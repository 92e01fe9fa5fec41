// Judges what a results file claims.
#pragma once

#include <absl/container/flat_hash_set.h>

#include <optional>
#include <string>
#include <vector>

#include "check/judge.h"
#include "common/game/game.h"

namespace cubes {

/// That a grid, laid from a roll, has a score.
struct Claim {
  Roll roll;
  Grid grid;
  /// None claims that there is no grid that meets the rules.
  std::optional<int> score;
};

/// Holds the words in a plain set, so that no lookup depends on the trie's arrangement.
class Checker {
 public:
  Checker(Game game, const std::vector<Word>& words);

  const Game& game() const { return game_; }
  Verdict judge(const Grid& grid, const std::optional<Roll>& roll) const;
  /// The grid's verdict, with a fault for each way in which the claim is false.
  Verdict check(const Claim& claim) const;

 private:
  std::optional<Word> any_word(const Roll& roll) const;

  Game game_;
  absl::flat_hash_set<Word> words_;
  std::vector<Word> allowed_;
  std::vector<LetterSet> letters_;  // of each allowed word
};

}  // namespace cubes
