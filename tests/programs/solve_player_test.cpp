// cubes-solve at the table: kept tiles, familiar words, hands with no solution, and big hands.
#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "programs/solve.h"

namespace cubes::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const char* const kBigHand = "aabdeeeeeggiimnorrstu";

std::string text_of(const Command& arguments) { return run(solve(arguments)).out; }

std::ptrdiff_t rare_words(const json& grid) {
  return std::count_if(grid["words"].begin(), grid["words"].end(),
                       [](const json& word) { return word.at("rare") == true; });
}

std::ptrdiff_t fewest_rare_words(const json& grids) {
  std::ptrdiff_t fewest = rare_words(grids.at(0));
  for (const json& grid : grids) fewest = std::min(fewest, rare_words(grid));
  return fewest;
}

TEST(SolveKeep, WritesEachWayRoundTheTypedGrid) {
  const json answer = solve_json({"--roll", "act", "--keep", "../.A", "--max-grids", "9"});
  json places;
  for (const json& grid : answer["grids"]) {
    places[grid["grid"].get<std::string>()] = {grid["kept_at"]["row"], grid["kept_at"]["column"]};
  }
  EXPECT_EQ(places, json::parse(R"({"ACT": [-1, -1], "A/C/T": [-1, -1],
                                    "CAT": [-1, 0], "C/A/T": [0, -1]})"));
  EXPECT_EQ(answer["keep"], "../.A");
  EXPECT_EQ(run({"cubes-check", "-"}, answer.dump()).status, 0);
}

TEST(SolveKeep, MarksNewTilesAndGivesTheCost) {
  const TinyGame game;
  EXPECT_THAT(text_of(game.with({"--roll", "qia", "--keep", "Q"})),
              AllOf(HasSubstr(" Q "), HasSubstr("[I]"), HasSubstr("costs nothing")));
  // AI twice and QI score 15; QI twice and AI score 24.
  EXPECT_THAT(text_of(game.with({"--roll", "qiia", "--keep", "AI/I"})),
              AllOf(HasSubstr(": 15, proved"), HasSubstr("costs 9"), HasSubstr("scores 24")));
}

TEST(SolveKeep, ProvesThatNoGridHoldsThemAndOffersAFreshOne) {
  const json answer = solve_json({"--roll", "qxi", "--keep", "QX"});
  EXPECT_EQ(answer.at("score"), nullptr);
  EXPECT_EQ(answer["proved"], true);
  EXPECT_EQ(answer["without_keep"]["score"], solve_json({"--roll", "qxi"})["score"]);
  EXPECT_THAT(text_of({"--roll", "qxi", "--keep", "QX"}),
              AllOf(StartsWith("No solution"), HasSubstr("Laid afresh")));
  const Outcome lacking = run(solve({"--roll", "at", "--keep", "CAT"}));
  EXPECT_EQ(lacking.status, 2);
  EXPECT_THAT(lacking.err, HasSubstr("the roll lacks: c"));
}

TEST(SolveKeep, OffersToMoveAFewTilesOfASmallHandToo) {
  const json answer = solve_json(
      {"--game", "bananagrams", "--roll", "nationalq", "--keep", "NATIONAL", "--ban", "qi"});
  EXPECT_EQ(answer.at("score"), nullptr);
  EXPECT_LT(answer.at("rearranged")["moved"].get<std::string>().size(), 8);
}

TEST(SolveKeep, NamesTheFewestTilesToTakeBack) {
  const std::vector<std::string> stuck{"--game", "bananagrams",
                                       "--roll", "deeefghklnoooqrrrtuxy",
                                       "--keep", ".GOLFER/T...U../HONOR../E...R../E...Y.."};
  const json way = solve_json(stuck).at("rearranged");
  EXPECT_EQ(way["moved"], "eu");
  EXPECT_EQ(way["proved"], true);
  EXPECT_EQ(way["unused"], "");
  EXPECT_THAT(text_of(stuck), HasSubstr("if you move 2 tiles (e, u), the fewest possible."));
}

TEST(SolveKeep, TakesBackTheTilesOfAnIllegalWordFirst) {
  // Moving U and I would do too.
  const json answer =
      solve_json({"--game", "qless", "--roll", "bbdfhikotttu", "--keep", "THOU/I.../K..."});
  EXPECT_EQ(answer.at("rearranged")["moved"], "ik");
}

TEST(SolveKeep, SaysWhereTheTypedGridLiesThoughItsFirstTileIsMoved) {
  const json way = solve_json({"--roll", "fhisv", "--keep", "VFISH"}).at("rearranged");
  EXPECT_EQ(way["moved"], "v");
  EXPECT_EQ(way["kept_at"]["row"], way["kept"][0]["row"]);
  EXPECT_EQ(way["kept_at"]["column"], way["kept"][0]["column"].get<int>() - 1);
}

TEST(SolveFamiliar, ShowsTheGridWithTheFewestRareWords) {
  const json all = solve_json({"--roll", "aehinrst", "--max-grids", "99999"});
  ASSERT_EQ(all["all_grids_listed"], true);
  const json shown = solve_json({"--roll", "aehinrst"})["grids"].at(0);
  EXPECT_EQ(rare_words(shown), fewest_rare_words(all["grids"]));
  EXPECT_LT(rare_words(shown), rare_words(all["grids"][0]));
  const std::string grid = shown["grid"];
  EXPECT_THAT(text_of({"--roll", "aehinrst", "--max-grids", "5"}), HasSubstr("Grid    " + grid));
  EXPECT_THAT(run(solve({"--rolls", "-", "--familiar"}), "aehinrst\n").out, HasSubstr(grid));

  const Scratch scratch;
  const std::string dice = scratch.write("dice.txt", "aa\nee\nhh\nii\nnn\nrr\nss\ntt\n");
  for (Command job : std::vector<Command>{
           {"--max-grids", "2"}, {"--top", "1"}, {"--best", "1"}, {"--worst", "1"}}) {
    job.insert(job.end(), {"--cubes", dice, "--familiar"});
    const json answer = solve_json(job);
    if (answer.contains("rolls")) {
      EXPECT_EQ(answer["rolls"][0]["grid"], grid);
    } else {
      EXPECT_EQ(fewest_rare_words(answer["grids"]), rare_words(shown));
    }
  }
}

TEST(SolveFamiliar, MarksRareWordsOnlyOfABuiltInList) {
  EXPECT_THAT(text_of({"--roll", "qi"}), AllOf(HasSubstr("QI† 11"), HasSubstr("rare")));
  EXPECT_THAT(text_of(TinyGame().with({"--roll", "qi"})), Not(HasSubstr("†")));
}

TEST(SolveNoSolution, ShowsTheGridThatLeavesTheFewestOver) {
  const Command roll{"--game", "qless", "--roll", "houseqq", "--lexicon", "common"};
  EXPECT_THAT(text_of(roll), AllOf(StartsWith("No solution"), HasSubstr("2 tiles (q, q)"),
                                   HasSubstr("the fewest possible")));
  Command kept = roll;
  kept.insert(kept.end(), {"--keep", "H.U"});
  const json partial = solve_json(kept)["partial"];
  EXPECT_EQ(partial["unused"], "qq");
  EXPECT_THAT(partial["grid"].get<std::string>(), testing::ContainsRegex("H.U"));
}

TEST(SolveBigHands, GivesTheSameCheckableGridsOnAnyThreads) {
  const std::string hands =
      run({"cubes-rolls", "--game", "bananagrams", "--throw", "12", "--seed", "1"}).out + "quiz\n";
  for (const char* game : {"bananagrams", "crossword-cubes"}) {
    const Outcome one = run(solve({"--game", game, "--rolls", "-", "--threads", "1"}), hands);
    EXPECT_EQ(one.status, 0);
    EXPECT_EQ(std::count(one.out.begin(), one.out.end(), '\n'), 13);
    EXPECT_EQ(run(solve({"--game", game, "--rolls", "-", "--threads", "2"}), hands).out, one.out);
    EXPECT_EQ(run({"cubes-check", "--game", game, "-"}, one.out).status, 0);
  }
}

TEST(SolveBigHands, TheWholeBagFitsEightyColumns) {
  const std::string bag =
      run({"cubes-rolls", "--game", "bananagrams", "--throw", "1", "--tiles", "144"}).out;
  const std::string text = text_of({"--roll", bag.substr(0, 144)});
  EXPECT_THAT(text, HasSubstr("for the 144 tiles: "));
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    EXPECT_LE(std::count_if(line.begin(), line.end(), starts_character), 80) << line;
  }
}

TEST(SolveBigHands, PeelAddsATileOrMovesSome) {
  const std::string grid =
      solve_json({"--game", "bananagrams", "--roll", kBigHand})["grids"][0]["grid"];
  const json peeled =
      solve_json({"--game", "bananagrams", "--roll", kBigHand + std::string("s"), "--keep", grid});
  EXPECT_EQ(peeled["score"], 0);
  EXPECT_TRUE(peeled["grids"][0].contains("kept_at"));

  const Command stuck{"--game", "bananagrams",         "--roll", "internationalizationv",
                      "--keep", "INTERNATIONALIZATION"};
  EXPECT_THAT(text_of(stuck), AllOf(StartsWith("No solution"), HasSubstr("if you move")));
  const std::string moved = solve_json(stuck)["rearranged"]["grid"];
  EXPECT_EQ(
      run({"cubes-check", "--game", "bananagrams", "--roll", stuck[3], "--grid", moved}).status, 0);
}

TEST(SolveBigHands, RefusesWhatItCannotDoAndSaysWhy) {
  for (Command option : std::vector<Command>{
           {"--count"}, {"--max-grids", "2"}, {"--require", "age"}, {"--fit", "9x9"}}) {
    option.insert(option.end(), {"--roll", kBigHand});
    const Outcome outcome = run(solve(option));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("21 tiles"), HasSubstr("leave out " + option[0])));
  }
  EXPECT_THAT(run(solve({"--roll", std::string(301, 'a')})).err, HasSubstr("300"));
  for (Command job : std::vector<Command>{{}, {"--top", "1"}, {"--best", "1"}, {"--worst", "1"}}) {
    job.insert(job.end(), {"--game", "bananagrams"});
    const Outcome outcome = run(solve(job));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("dice"));
  }
}

}  // namespace
}  // namespace cubes::test
