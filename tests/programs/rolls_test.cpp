#include <gmock/gmock.h>

#include <csignal>

#include "programs/run_program.h"

namespace cubes::test {
namespace {

using testing::HasSubstr;

/// Two dice with the throws ab, ab, ac, ac, bb and bc.
class RollsProgram : public testing::Test {
 protected:
  std::string on_small_dice(Command options) const {
    options.insert(options.begin(), {"cubes-rolls", "--cubes", dice_, "--scores", values_});
    const Outcome outcome = run(options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }

  Scratch scratch_;
  std::string dice_ = scratch_.write("dice.txt", "aab\nbc\n");
  std::string values_ = scratch_.write("values.txt", "a 1\nb 2\nc 2\nd 0\n");
};

TEST_F(RollsProgram, CountsTheBuiltInGames) {
  EXPECT_EQ(run({"cubes-rolls", "--count"}).out, "632928201\n");
  EXPECT_EQ(run({"cubes-rolls", "--count", "--game", "qless"}).out, "15800439\n");
}

TEST_F(RollsProgram, GivesTheKnownHistogramAndTop) {
  EXPECT_EQ(run({"cubes-rolls", "--histogram"}).out,
            contents(data_path("answers/rolls-by-value.tsv")));
  EXPECT_TRUE(run({"cubes-rolls", "--top", "10000"}).out ==
              contents(data_path("answers/rolls-top-10000.tsv")));
}

TEST_F(RollsProgram, ListsNoMoreRollsThanThereAre) {
  EXPECT_EQ(on_small_dice({"--top", "99"}), "bb\t4\nbc\t4\nab\t3\nac\t3\n");
  EXPECT_EQ(on_small_dice({"--top", "0"}), "");
}

TEST_F(RollsProgram, DescribesARoll) {
  EXPECT_EQ(on_small_dice({"--roll", "B, a"}),
            "roll    ab\nvalue   3\nrank    3 of 4\nchance  2 of 6 throws, about 1 in 3\n");
  EXPECT_THAT(run({"cubes-rolls", "--roll", "aaffhhiikqwyyz"}).out,
              HasSubstr("1,876 of 632,928,201"));
}

TEST_F(RollsProgram, SaysWhyTheDiceCannotShowARoll) {
  EXPECT_THAT(on_small_dice({"--roll", "a"}), HasSubstr("it has 1 tile, and the game has 2 dice"));
  EXPECT_THAT(on_small_dice({"--roll", "ad"}), HasSubstr("no die has d"));
  EXPECT_THAT(on_small_dice({"--roll", "a?"}), HasSubstr("no die has a blank"));
  EXPECT_THAT(on_small_dice({"--roll", "aa"}), HasSubstr("needs 2 dice with a, and only 1 has"));
  EXPECT_THAT(run({"cubes-rolls", "--roll", "aaeeghjlmnqrst"}).out,
              HasSubstr("needs 2 dice with j or q"));
}

TEST_F(RollsProgram, PrintsJson) {
  const auto json = [&](Command options) {
    options.emplace_back("--json");
    std::string text = on_small_dice(options);
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    return text;
  };
  EXPECT_EQ(json({}), R"({"dice":2,"rolls":4,"throws":6,"lowest_value":3,"highest_value":4,)"
                      R"("first_roll":"bb"})");
  EXPECT_EQ(json({"--count"}), R"({"rolls":4,"throws":6})");
  EXPECT_EQ(json({"--histogram"}), R"({"histogram":[{"value":4,"unique_rolls":2,"throws":2},)"
                                   R"({"value":3,"unique_rolls":2,"throws":4}]})");
  EXPECT_EQ(json({"--top", "2"}),
            R"({"rolls":[{"rank":1,"roll":"bb","value":4},{"rank":2,"roll":"bc","value":4}]})");
  EXPECT_EQ(json({"--roll", "ac"}), R"({"roll":"ac","value":3,"possible":true,"rank":4,"throws":2,)"
                                    R"("chance":0.3333333333333333})");
  EXPECT_EQ(json({"--roll", "ad"}), R"({"roll":"ad","value":1,"possible":false,"rank":null,)"
                                    R"("throws":0,"chance":0,"reason":"nodiehasd"})");
  EXPECT_THAT(json({"--throw", "2", "--seed", "5"}),
              testing::MatchesRegex(R"(\{"seed":5,"rolls":\["[ab][bc]","[ab][bc]"\]\})"));
}

TEST_F(RollsProgram, ThrowsTheSameForASeedEverywhere) {
  EXPECT_EQ(run({"cubes-rolls", "--throw", "3", "--seed", "1"}).out,
            "adeeiilmqrrrtw\naaadefjlnrssty\naaceggginpqsuw\n");
}

TEST_F(RollsProgram, DrawsHandsFromABag) {
  const auto hands = [](Command options) {
    options.insert(options.begin(), {"cubes-rolls", "--game", "bananagrams", "--seed", "1"});
    return run(options).out;
  };
  EXPECT_EQ(hands({"--throw", "2"}), "addeiiijllnnoprrstvyz\naabcddeeeeinooorrvwwy\n");
  const std::string all = hands({"--throw", "1", "--tiles", "144"});
  EXPECT_EQ(all.size(), 145);
  EXPECT_EQ(std::count(all.begin(), all.end(), 'e'), 18);
  EXPECT_EQ(std::count(all.begin(), all.end(), 'q'), 2);
  // Of 8,000 single tiles, 1,000 should be an e, give or take 30.
  const std::string singles = hands({"--throw", "8000", "--tiles", "1"});
  EXPECT_NEAR(std::count(singles.begin(), singles.end(), 'e'), 1000, 100);
}

TEST_F(RollsProgram, DoesNothingElseWithABag) {
  const auto refused = [](Command options) {
    options.insert(options.begin(), {"cubes-rolls", "--game", "bananagrams"});
    const Outcome outcome = run(options);
    return outcome.status == 2 ? outcome.err : "accepted";
  };
  for (const Command& job : {Command{},
                             {"--count"},
                             {"--top", "1"},
                             {"--histogram"},
                             {"--roll", "ab"},
                             {"--throw", "1", "--out", "-"}}) {
    EXPECT_THAT(refused(job), HasSubstr("needs dice"));
  }
  EXPECT_THAT(refused({"--throw", "1", "--tiles", "145"}), HasSubstr("only 144 tiles"));
  EXPECT_THAT(run({"cubes-rolls", "--throw", "1", "--tiles", "5"}).err, HasSubstr("has dice"));
}

TEST_F(RollsProgram, TellsTheSeedThatItChose) {
  const Outcome first = run({"cubes-rolls", "--throw", "5"});
  const std::string seed =
      std::to_string(std::stoull(first.err.substr(first.err.find("--seed") + 6)));
  EXPECT_EQ(run({"cubes-rolls", "--throw", "5", "--seed", seed}).out, first.out);
}

TEST_F(RollsProgram, WritesTheRankingBesideAnotherOutput) {
  const std::string file = scratch_.path("ranking.bin");
  EXPECT_EQ(on_small_dice({"--out", file, "--count"}), "4\n");
  EXPECT_EQ(on_small_dice({"--out", "-"}), contents(file));
}

TEST_F(RollsProgram, RefusesBadUsage) {
  for (const Command& command : {Command{"cubes-rolls", "--count", "--top", "1"},
                                 {"cubes-rolls", "--seed", "1"},
                                 {"cubes-rolls", "--top", "-1"},
                                 {"cubes-rolls", "--roll", "ab3"}}) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 2) << command[1];
    EXPECT_THAT(outcome.err, HasSubstr(command[1]));
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(RollsProgram, EndsQuietlyWhenNobodyReads) {
  Conditions conditions;
  conditions.closed_pipe = true;
  const Outcome outcome = run({"cubes-rolls", "--top", "632928201"}, "", conditions);
  EXPECT_EQ(outcome.status, 128 + SIGPIPE);
  EXPECT_EQ(outcome.err, "");
}

}  // namespace
}  // namespace cubes::test
