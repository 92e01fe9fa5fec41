// cubes-solve with one answer: the maximum, the top rolls and one roll.
#include <gmock/gmock.h>

#include "programs/solve.h"

namespace cubes::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;
using testing::StartsWith;

const char* const kSixDice = "qjbntr\nhvgdln\nfpcmtr\ncsaeio\naeioua\naeioua\n";

TEST(Solve, WritesTheSameCheckableFilesOnAnyThreadsFullSize) {
  const Scratch one;
  const Scratch two;
  const Outcome outcome =
      run(solve({"--threads", "1", "--out", one.path(), "--svg", one.path("best.svg")}));
  EXPECT_THAT(outcome.out, AllOf(StartsWith("Highest score for the 14 dice: 112, proved\n"),
                                 HasSubstr("Word list: large"), HasSubstr("All 6 such grids")));
  run(solve({"--threads", "2", "--out", two.path(), "--svg", two.path("best.svg")}));
  ASSERT_THAT(two.names(), ElementsAre("best.json", "best.svg", "best.txt"));
  for (const std::string& name : two.names()) {
    EXPECT_EQ(contents(one.path(name)), contents(two.path(name)));
  }
  EXPECT_EQ(contents(one.path("best.txt")), outcome.out);
  EXPECT_EQ(run({"cubes-check", one.path("best.json")}).status, 0);
}

TEST(Solve, KeepsAProvedResultForTheSameQuestionWhenItIsStopped) {
  const Scratch scratch;
  const auto stored_after = [&](Command options) {
    options.insert(options.end(), {"--out", scratch.path(), "--svg", scratch.path("best.svg")});
    run(solve(options));
    return contents(scratch.path("best.json")) + contents(scratch.path("best.svg"));
  };
  const std::string proved = stored_after({"--roll=abcghiilqrsuuz"});
  EXPECT_EQ(stored_after({"--roll=abcghiilqrsuuz", "--time-limit=0"}), proved);
  EXPECT_NE(stored_after({"--roll=abcghiilqrsuuz", "--ban=qi"}), proved);
}

TEST(Solve, RefusesAnEmptySetting) {
  for (const char* option : {"--fit", "--encoding", "--lexicon", "--scores"}) {
    const Outcome outcome = run({"cubes-solve", "--roll", "quizat", option, ""});
    EXPECT_EQ(outcome.status, 2) << option;
    EXPECT_THAT(outcome.err, HasSubstr(option));
  }
}

TEST(Solve, DrawsTheGridThatTheTextShows) {
  const Scratch scratch;
  const std::string words = scratch.write("words.txt", "cat\nacts\n");
  const auto drawn = [&](Command options) {
    options.insert(options.end(),
                   {"--game=bananagrams", "--words", words, "--svg", scratch.path("a.svg")});
    run(solve(options));
    return contents(scratch.path("a.svg"));
  };
  EXPECT_THAT(drawn({"--roll=cats", "--keep=CAT"}),
              AllOf(ContainsRegex("<title>A/?C/?T/?S<"), HasSubstr("A solution")));
  EXPECT_THAT(drawn({"--roll=catq"}), HasSubstr("Left over: q"));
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
  const json others = solve_json({"--roll", "abcghiilqrsuuz"})["other_throws"];
  EXPECT_GT(others["below"], 0.9);
  EXPECT_LT(others["above"], 0.1);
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

TEST(Solve, ShowsNoOffensiveWordWhereAnotherGridIsAsGood) {
  const Scratch scratch;
  const std::string words =
      scratch.write("words.txt", "shit\nthis\ntit\ninternationalizes\nnationalist\n");
  const auto shown = [&](Command command, const std::string& input = "") {
    command.insert(command.end(), {"--words", words});
    return run(solve(command), input).out;
  };
  const std::string dice = scratch.write("dice.txt", "ss\nhh\nii\ntt\n");
  for (const Command& job : std::vector<Command>{{"--roll=hist"},
                                                 {"--rolls=-"},
                                                 {"--rolls=-", "--jsonl"},
                                                 {"--cubes", dice, "--max-grids=1"},
                                                 {"--cubes", dice, "--top=1", "--max-grids=1"},
                                                 {"--cubes", dice, "--best=1"},
                                                 {"--cubes", dice, "--worst=1"}}) {
    EXPECT_THAT(shown(job, "hist\n"), AllOf(HasSubstr("T/H/I/S"), Not(HasSubstr("S/H/I/T"))))
        << job.back();
  }
  EXPECT_EQ(shown({"--rolls=-"}, "itt\n"), "itt\t3\tT/I/T\n");  // no other grid scores as much
  EXPECT_THAT(shown({"--roll=hist", "--require=shit"}), HasSubstr("S/H/I/T"));
  EXPECT_THAT(run(solve({"--roll=cockshitit", "--keep=COCK"})).out, Not(HasSubstr("SHIT")));
}

TEST(Solve, LaysBigHandsWithoutOffensiveWords) {
  const std::string hands =
      run({"cubes-rolls", "--game=bananagrams", "--throw=200", "--seed=1"}).out;
  const std::string grids = run(solve({"--game=bananagrams", "--rolls=-"}), hands).out;
  EXPECT_THAT(run({"cubes-check", "--game=bananagrams", "--family-safe", "-"}, grids).out,
              HasSubstr("no fault"));
}

TEST(Solve, SaysWhichDieShowsEachTile) {
  const TinyGame game;
  EXPECT_THAT(run(solve(game.with({"--fit", "1x2"}))).out,
              HasSubstr("  Dice    Q #1  qa  I #2  ii\n"));
  EXPECT_THAT(run(solve(game.with({"--roll", "qiv"}))).out, Not(HasSubstr("Dice")));
  EXPECT_EQ(solve_json(game.with({"--roll", "qiv"}))["grids"][0]["dice"], json({1, 2}));
  EXPECT_EQ(solve_json(game.with({"--roll", "qqi"}))["grids"][0].at("dice"), nullptr);
}

TEST(Solve, NotesARollThatIsNoThrow) {
  EXPECT_THAT(run(solve({"--game", "qless", "--roll", "catdogbirds"})).out,
              HasSubstr("it has 11 tiles, and the game has 12 dice"));
  const TinyGame game;
  EXPECT_THAT(solve_json(game.with({"--roll", "qqi"}))["note"].get<std::string>(),
              HasSubstr("the dice cannot show iqq: it needs 2 dice with q"));
  EXPECT_THAT(run(solve(game.with({"--roll", "qii"}))).out, Not(HasSubstr("Note")));
}

TEST(Solve, AppliesLimitsToARollAndToTheGame) {
  const TinyGame game;
  EXPECT_EQ(solve_json(game.with({"--require", "AI"}))["score"], 4);
  EXPECT_EQ(solve_json(game.with({"--top", "4", "--require", "AI"}))["score"], 4);
  const json boxed = solve_json(game.with({"--fit", "1x3"}));
  EXPECT_EQ(boxed["score"], 10);
  EXPECT_EQ(boxed["rules"]["fit"], "1x3");
  const json none = solve_json(game.with({"--roll", "qii", "--require", "ai"}));
  EXPECT_EQ(none.at("score"), nullptr);
  EXPECT_EQ(none["proved"], true);
  for (const json& answer : {boxed, none}) {
    EXPECT_EQ(run(game.with({"cubes-check", "-"}), answer.dump()).status, 0);
  }
  const Outcome unknown = run(solve(game.with({"--require", "via"})));
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr("--allow via"));
}

TEST(Solve, CountsGridsWithoutListingThem) {
  const Command roll{"--game", "qless", "--roll", "fhjlmoopttxy", "--count", "--lexicon=large-1"};
  const json counted = solve_json(roll);
  EXPECT_EQ(counted["count"], 747);
  EXPECT_EQ(counted["grids"].size(), 1);
  EXPECT_THAT(run(solve(roll)).out, HasSubstr("\nSolutions: 747\n"));
  EXPECT_EQ(solve_json(TinyGame().with({"--count"}))["count"], 1);
}

TEST(Solve, AnUnprovedTopPointsToTheProof) {
  EXPECT_THAT(run(solve({"--top", "1"})).out,
              AllOf(HasSubstr("not proved"), HasSubstr("Without --top")));
  EXPECT_THAT(run(solve(TinyGame().with({"--top", "4"}))).out, Not(HasSubstr("Without --top")));
}

TEST(Solve, GroupsItsHelpByJob) {
  EXPECT_THAT(run(solve({"--help"})).out,
              AllOf(ContainsRegex("One roll:\n +--roll "), ContainsRegex("Many rolls:\n +--rolls "),
                    HasSubstr("\n\nExamples:\n  cubes-solve      ")));
  EXPECT_THAT(run(solve({"--version"})).out, MatchesRegex("cubes-solve [0-9.]+\n"));
}

TEST(Solve, RefusesOptionsThatTheJobDoesNotTake) {
  for (const Command& options :
       std::vector<Command>{{"--roll", "qi", "--best", "2"},
                            {"--best", "2", "--worst", "2"},
                            {"--grid", "QI"},
                            {"--jsonl"},
                            {"--keep", "QI"},
                            {"--roll", "qi", "--keep", "Q", "--grid", "QI"},
                            {"--rolls", "-", "--jsonl", "--json"},
                            {"--rolls", "-", "--max-grids", "2"},
                            {"--worst", "2", "--svg", "-"},
                            {"--best", "2", "--count"}}) {
    const Outcome outcome = run(solve(options));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("usage: "));
  }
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

}  // namespace
}  // namespace cubes::test
