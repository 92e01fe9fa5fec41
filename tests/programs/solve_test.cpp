#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "programs/run_program.h"

namespace cubes::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;
using testing::StartsWith;

const char* const kSixDice = "qjbntr\nhvgdln\nfpcmtr\ncsaeio\naeioua\naeioua\n";

Command solve(Command arguments) {
  arguments.insert(arguments.begin(), "cubes-solve");
  return arguments;
}

json solve_json(Command arguments, int status = 0) {
  arguments.emplace_back("--json");
  const Outcome outcome = run(solve(arguments));
  EXPECT_EQ(outcome.status, status) << outcome.err;
  return json::parse(outcome.out);
}

TEST(Solve, WritesTheSameCheckableFilesOnAnyThreads) {
  const Scratch one;
  const Scratch two;
  const Outcome outcome =
      run(solve({"--threads", "1", "--out", one.path(), "--svg", one.path("best.svg")}));
  EXPECT_THAT(outcome.out, AllOf(StartsWith("Highest score for the 14 dice: 110, proved\n"),
                                 HasSubstr("Word list: large"), HasSubstr("All 48 such grids")));
  run(solve({"--threads", "2", "--out", two.path(), "--svg", two.path("best.svg")}));
  ASSERT_THAT(two.names(), ElementsAre("best.json", "best.svg", "best.txt"));
  for (const std::string& name : two.names()) {
    EXPECT_EQ(contents(one.path(name)), contents(two.path(name)));
  }
  EXPECT_EQ(contents(one.path("best.txt")), outcome.out);
  EXPECT_EQ(run({"cubes-check", one.path("best.json")}).status, 0);
}

TEST(Solve, SaysWhenTheListIsCut) {
  const Scratch scratch;
  const Command game{"--cubes", scratch.write("dice.txt", kSixDice), "--ban", "qi"};
  const json all = solve_json(game);
  EXPECT_EQ(all["all_grids_listed"], true);
  const std::size_t count = solve_json({"--roll", "aeht", "--max-grids", "99"})["grids"].size();
  const auto listed = [](std::size_t most) {
    return solve_json({"--roll", "aeht", "--max-grids", std::to_string(most)})["all_grids_listed"];
  };
  EXPECT_EQ(listed(count), true);
  EXPECT_EQ(listed(count - 1), false);
  EXPECT_THAT(run(solve({"--roll", "aeht", "--max-grids", "2"})).out, HasSubstr("the list is cut"));
}

TEST(Solve, TellsHowFarAGridFallsShort) {
  const json own = solve_json({"--roll", "F H I I Q S", "--grid", "qi/if"})["own_grid"];
  EXPECT_EQ(own["score"], 27);
  EXPECT_EQ(own["shortfall"], solve_json({"--roll", "fhiiqs"})["score"].get<int>() - 27);
  const Outcome illegal = run(solve({"--roll", "fhiiqs", "--grid", "QF"}));
  EXPECT_EQ(illegal.status, 1);
  EXPECT_THAT(illegal.out, HasSubstr("Your grid is illegal"));
}

TEST(Solve, ComparesAThrowWithOthersOnlyUnderTheSameTerms) {
  const json luck = solve_json({"--roll", "abcghiilqrsuuz"})["other_throws"];
  EXPECT_GT(luck["below"], 0.9);
  EXPECT_LT(luck["above"], 0.1);
  EXPECT_FALSE(solve_json({"--roll", "abcghiilqrsuuz", "--ban", "qi"}).contains("other_throws"));
  EXPECT_FALSE(solve_json({"--roll", "quiz"}).contains("other_throws"));
}

TEST(Solve, ShowsNoScoreForQless) {
  EXPECT_THAT(run(solve({"--game", "qless", "--roll", "aaccdhimrvwx"})).out,
              AllOf(StartsWith("A solution"), Not(HasSubstr("core")), Not(HasSubstr(" 0"))));
  EXPECT_THAT(run(solve({"--game", "qless", "--roll", "bcfhlpwxyyzz"})).out,
              StartsWith("No solution for bcfhlpwxyyzz: proved"));
  EXPECT_THAT(run(solve({"--game", "qless", "--rolls", "-"}), "cat\nbcfh\n").out,
              MatchesRegex("act\t0\t[A-Z/]+\nbcfh\t-\t-\n"));
}

TEST(Solve, AnswersABatchInOrderUpToABadLine) {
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

TEST(Solve, AnswersEachLineOfAPipeAtOnceAndStopsWhileWaiting) {
  Process process(solve({"--rolls", "-"}));
  process.write("iq\n");
  EXPECT_THAT(process.read_line(), StartsWith("iq\t11\t"));
  process.signal(SIGINT);
  EXPECT_EQ(process.read_line(), "");
  EXPECT_EQ(process.finish().status, 3);
}

TEST(Solve, StopsAtTheTimeLimitWithATrueBound) {
  const json stopped = solve_json({"--time-limit", "0"}, 3);
  EXPECT_EQ(stopped["proved"], false);
  EXPECT_GE(stopped["upper_bound"], 110);
}

TEST(Solve, AnInterruptShowsTheBestSoFarAndKeepsEarlierFiles) {
  const Scratch scratch;
  scratch.write("best.json", "earlier");
  Process process(solve({"--min-word", "5", "--out", scratch.path(), "--json"}));
  while (process.log().find("best so far") == std::string::npos) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  process.signal(SIGINT);
  const Outcome outcome = process.finish();
  EXPECT_EQ(outcome.status, 3);
  const json stopped = json::parse(outcome.out);
  EXPECT_LT(stopped["score"], stopped["upper_bound"]);
  EXPECT_EQ(run({"cubes-check", "-", "--min-word", "5"}, outcome.out).status, 0);
  EXPECT_EQ(contents(scratch.path("best.json")), "earlier");
}

TEST(Solve, UsesOnlyARankingOfItsOwnDice) {
  const Scratch scratch;
  const std::string dice = scratch.write("dice.txt", kSixDice);
  const std::string ranking = scratch.path("ranking.bin");
  run({"cubes-rolls", "--cubes", dice, "--out", ranking});
  EXPECT_EQ(solve_json({"--cubes", dice, "--ranking", ranking, "--top", "99999"})["score"], 38);
  const Outcome other = run(solve({"--ranking", ranking}));
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.err, HasSubstr("cubes-rolls --out"));
}

TEST(Solve, PlaysOtherAlphabets) {
  const Scratch scratch;
  const json answer = solve_json({"--scores", scratch.write("values.txt", "д 2\nа 1\nя 3\nß 4\n"),
                                  "--words", scratch.write("words.txt", "да\nад\nяд\nßя\n"),
                                  "--cubes", scratch.write("dice.txt", "дß\nая\nяß\n")});
  EXPECT_EQ(answer["score"], 14);
  EXPECT_EQ(answer["grids"][0]["grid"], ".ẞ/ẞЯ");
}

TEST(Solve, AFullDiskOrAClosedPipeLosesNothing) {
  const Scratch scratch;
  scratch.write("best.json", "earlier");
  const Outcome full =
      run(solve({"--roll", "quiz", "--out", scratch.path()}), "", {.file_size_limit = 400});
  EXPECT_EQ(full.status, 2);
  EXPECT_EQ(contents(scratch.path("best.json")), "earlier");
  EXPECT_EQ(run(solve({"--rolls", "-", "--quiet"}), "quiz\n", {.closed_pipe = true}).err, "");
}

}  // namespace
}  // namespace cubes::test
