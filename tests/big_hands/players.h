// What the tests of big hands share: a solver whose every answer goes before the judge.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>

#include "check/judge.h"
#include "common/setup/built_in.h"
#include "rolls/random_throws.h"
#include "solve/big_hand/big_hand_solver.h"
#include "solve/cases.h"

namespace cubes::test {

/// Enough for the tests' hands, and little enough for those that no bound settles.
inline constexpr std::uint64_t kFewSteps = 2'000'000;

inline Hand hand_of(std::string_view text) {
  Hand hand;
  for (const char c : text) hand.add(c == '*' ? kBlank : c - 'a' + 1);
  return hand;
}

inline Hand drawn(int size, int index) {
  static const Hand bag = make_game("bananagrams").bag;
  return random_hand(bag, size, 1, index);
}

inline Dictionary built_in(const std::string& name = "large") {
  return read_dictionary(read_file(CUBES_SHARE "/" + name + "-1.bin"), name, latin(), ignore);
}

/// A list of words that are parted by spaces.
inline Dictionary list_of(std::string words) {
  std::replace(words.begin(), words.end(), ' ', '\n');
  return read_dictionary(Bytes::holding(std::move(words)), "list", latin(), ignore);
}

inline Dictionary list_of(const std::vector<Word>& words) {
  Dictionary dictionary;
  dictionary.trie = Trie(words);
  return dictionary;
}

inline Grid kept_part(const Grid& grid) {
  std::vector<Tile> tiles = grid.tiles();
  std::erase_if(tiles, [](const Tile& tile) { return !tile.kept; });
  return Grid(tiles);
}

inline Grid all_kept(const Grid& grid) { return grid.with_kept(grid, {}); }

class Player {
 public:
  Player(Game game, Dictionary dictionary, const Switches& switches = {})
      : game_(std::move(game)),
        dictionary_(std::move(dictionary)),
        solver_(game_, dictionary_, switches) {}

  Verdict verdict(const Grid& grid, const Hand& hand, bool use_all) const {
    Game game = game_;
    game.rules.use_all = use_all;
    return judge(
        game, [&](Letters word) { return dictionary_.contains(word); }, grid, hand);
  }

  /// Checks all that an answer says of itself.
  Answer solve(const Hand& hand, const Question& question = {.steps = kFewSteps}) {
    SCOPED_TRACE(game_.alphabet.spell(hand) + " keeping " + question.keep.text(game_.alphabet));
    Answer answer = solver_.solve(hand, question);
    EXPECT_EQ(answer.proved, answer.score == answer.upper_bound && !question.least_moved);
    EXPECT_EQ(answer.plays.size(), answer.score ? 1U : 0U);
    for (const Play& play : answer.plays) {
      EXPECT_EQ(legal_score(play.grid, hand, game_.rules.use_all), answer.score);
      EXPECT_EQ(kept_part(play.grid), all_kept(question.keep));
    }
    if (!answer.partial.empty()) {
      legal_score(answer.partial, hand, false);
      EXPECT_EQ(kept_part(answer.partial), all_kept(question.keep));
    }
    if (!answer.rearranged.empty()) legal_score(answer.rearranged, hand, true);
    return answer;
  }

 private:
  int legal_score(const Grid& grid, const Hand& hand, bool use_all) const {
    const Verdict found = verdict(grid, hand, use_all);
    EXPECT_TRUE(found.legal()) << grid.text(game_.alphabet);
    return found.score;
  }

  Game game_;
  Dictionary dictionary_;
  BigHandSolver solver_;
};

}  // namespace cubes::test
