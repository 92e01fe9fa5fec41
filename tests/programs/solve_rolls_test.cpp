// cubes-solve on many rolls: --rolls, --best and --worst.
#include <gmock/gmock.h>

#include <csignal>

#include "programs/solve.h"

namespace cubes::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

TEST(SolveRolls, AnswersABatchInOrderUpToABadLine) {
  const std::string rolls = run({"cubes-rolls", "--throw", "40"}).out;
  const Outcome one = run(solve({"--rolls", "-", "--threads", "1"}), rolls);
  const Outcome bad = run(solve({"--rolls", "-", "--threads", "3"}), rolls + "ab%c\n" + rolls);
  EXPECT_EQ(bad.out, one.out);
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.err, HasSubstr("standard input:41:"));
  EXPECT_EQ(run({"cubes-check", "-"}, one.out).status, 0);
  EXPECT_EQ(json::parse(run(solve({"--rolls", "-", "--json"}), rolls).out)["rolls"].size(), 40);
  EXPECT_THAT(run(solve({"--rolls", "-"}), "qq\n\n****\n").out,
              MatchesRegex("qq\t-20\t-\n\\*+\t0\t[a-z./]+\n"));
}

TEST(SolveRolls, AnswersEachLineOfAPipeAtOnceAndStopsWhileWaiting) {
  Process process(solve({"--rolls", "-"}));
  process.write("iq\n");
  EXPECT_THAT(process.read_line(), StartsWith("iq\t11\t"));
  process.signal(SIGINT);
  EXPECT_EQ(process.read_line(), "");
  EXPECT_EQ(process.finish().status, 3);
}

TEST(SolveRolls, ClosesItsJsonAfterABadLine) {
  const Outcome outcome = run(solve({"--rolls", "-", "--json"}), "hifiqs\nabc1\nqi\n");
  EXPECT_EQ(outcome.status, 2);
  const json batch = json::parse(outcome.out);
  EXPECT_EQ(batch["rolls"].size(), 1);
  EXPECT_EQ(batch["stopped"], true);
  EXPECT_THAT(batch["error"].get<std::string>(), HasSubstr("standard input:2:"));
  EXPECT_EQ(batch["error_details"]["code"], "not_a_letter");
}

TEST(SolveRolls, NotesTheFirstRollThatIsNoThrow) {
  const TinyGame game;
  const Outcome outcome = run(solve(game.with({"--rolls", "-"})), "iiq\nqqi\nvvi\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("standard input:2: the dice cannot show iqq"));
}

TEST(SolveRolls, CountsInAFourthColumn) {
  const TinyGame game;
  const Outcome outcome =
      run(solve(game.with({"--rolls", "-", "--count", "--use-all"})), "iiq\niqv\n");
  EXPECT_EQ(outcome.out, "iiq\t22\tQI/I.\t1\niqv\t-\t-\t0\n");
  EXPECT_EQ(run(game.with({"cubes-check", "-", "--use-all"}), outcome.out).status, 0);
}

TEST(SolveRolls, RanksTheBestAndTheWorst) {
  const TinyGame game;
  const std::string best = "iiq\t22\tQI/I.\niqv\t7\tQ/I\n";
  EXPECT_EQ(run(solve(game.with({"--best", "2"}))).out, best);
  EXPECT_EQ(run(solve(game.with({"--worst", "1"}))).out, "aiv\t-2\tA/I\n");
  EXPECT_EQ(run(solve(game.with({"--worst", "3", "--require", "qi"}))).out,
            "aiv\t-\t-\naii\t-\t-\niqv\t7\tQ/I\n");
  for (const std::string scope : {"best", "worst"}) {
    const json ranked = solve_json(game.with({"--" + scope, "9", "--fit", "1x2"}));
    EXPECT_EQ(ranked["scope"], scope);
    EXPECT_EQ(ranked["proved"], true);
    EXPECT_EQ(ranked["rolls"].size(), 4);
    EXPECT_THAT(run(game.with({"cubes-check", "-"}), ranked.dump()).out,
                AllOf(HasSubstr("4 grids"), HasSubstr("no fault")));
  }
}

TEST(SolveRolls, AStoppedRankingIsNotCalledProved) {
  const json best = solve_json({"--best", "1000000", "--time-limit", "0"}, 3);
  EXPECT_EQ(best["proved"], false);
  EXPECT_GE(best["upper_bound"], 110);
}

}  // namespace
}  // namespace cubes::test
