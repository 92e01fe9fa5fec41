// Results that other solvers found.
#include <gtest/gtest.h>

#include <sstream>

#include "check/judge.h"
#include "common/setup/built_in.h"
#include "solve/cases.h"
#include "solve/roll/roll_solver.h"
#include "solve/whole_game/whole_game.h"

namespace cubes::test {
namespace {

class KnownRolls : public testing::TestWithParam<std::string> {};

TEST_P(KnownRolls, HaveTheirScoresWithLegalGrids) {
  const Game game = make_game();
  const Trie trie = built_in_list("large");
  RollSolver solver(game, trie);
  std::istringstream known(contents(data_path("answers/" + GetParam())));
  int count = 0;
  std::string text;
  std::string grid;
  for (int score = 0; known >> text >> score >> grid; ++count) {
    const Roll roll(reference::word_of(text));
    const Answer answer = solver.solve(roll);
    ASSERT_EQ(answer.score, score) << text;
    const Verdict verdict = judge(
        game, [&](Letters word) { return trie.contains(Word(word)); }, answer.plays[0].grid, roll);
    EXPECT_TRUE(verdict.legal() && verdict.score == score) << text;
  }
  EXPECT_GE(count, 60);
}

INSTANTIATE_TEST_SUITE_P(Answers, KnownRolls,
                         testing::Values("each-default.tsv", "each-default-blanks.tsv"));

TEST(Answers, TheMaximumHasTheKnownGridsAtFullSize) {
  const Game game = make_game();
  const Answer answer = find_maximum({{.max_grids = 100}, game, built_in_list("large")});
  std::string found;
  for (const Play& play : answer.plays) {
    found += std::to_string(*answer.score) + "\t" + play.grid.text(game.alphabet) + "\n";
  }
  EXPECT_EQ(found, contents(data_path("answers/best-default.tsv")));
}

TEST(Answers, OtherRulesHaveTheKnownMaximaAtFullSize) {
  const auto maximum = [](const Game& game, const std::string& list) {
    return find_maximum({{}, game, built_in_list(list)}).score;
  };
  EXPECT_EQ(maximum(make_game("crossword-cubes-blanks"), "large"), 110);
  Game game = make_game();
  EXPECT_EQ(maximum(game, "common"), 97);
  game.rules = {.no_repeats = true};
  EXPECT_EQ(maximum(game, "large"), 108);
  game.rules = {.min_word = 3};
  EXPECT_EQ(maximum(game, "large"), 100);
  for (const auto& [min_word, known] : {std::pair(4, 83), {5, 68}, {6, 58}, {8, 38}}) {
    game.rules.min_word = min_word;
    EXPECT_EQ(maximum(game, "large"), known) << min_word;
  }
}

TEST(Answers, LongWordsAndManyBlanksHaveTheKnownOptima) {
  Game game = make_game();
  const Trie trie = built_in_list("large");
  for (const auto& [roll, min_word, known] : {std::tuple("etaoinsrldcuhmpg", 5, 39),
                                              {"*etaoinsrldcuh", 5, 26},
                                              {"**etaoinsrldcu", 6, 18},
                                              {"********etaoinsr", 6, 10}}) {
    game.rules.min_word = min_word;
    EXPECT_EQ(RollSolver(game, trie).solve(Roll(reference::word_of(roll))).score, known) << roll;
  }
}

TEST(Answers, LimitsHaveTheKnownOptimaAndCounts) {
  const Trie trie = built_in_list("large");
  std::istringstream known(contents(data_path("answers/limits-default.tsv")));
  int rows = 0;
  for (std::string roll, word, box, score, count; known >> roll >> word >> box >> score >> count;
       ++rows) {
    Game game = make_game();
    if (word != "-") game.rules.required = {reference::word_of(word)};
    if (box != "-") game.rules.box = Box{box.front() - '0', box.back() - '0'};
    const Answer answer =
        RollSolver(game, trie).solve(Roll(reference::word_of(roll)), {.count = true});
    EXPECT_EQ(answer.score ? std::to_string(*answer.score) : "-", score) << roll;
    EXPECT_EQ(answer.count, std::stoull(count)) << roll;
  }
  EXPECT_GE(rows, 30);
}

}  // namespace
}  // namespace cubes::test
