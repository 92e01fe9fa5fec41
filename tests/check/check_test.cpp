// The checks of results files.
#include <gmock/gmock.h>

#include "check/claims.h"
#include "check/dice_match.h"
#include "common/input/games.h"
#include "common/input/typed.h"
#include "common/setup/setup.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Check : public testing::Test {
 protected:
  cubes::Setup setup() const {
    const auto file = [&](const std::string& name, std::size_t /*limit*/) {
      return Bytes::holding(name == "dice" ? dice_file : "qi\nif\nifs\nsh\nox\n");
    };
    return set_up(settings, {file, [](const std::string& /*name*/) { return std::nullopt; }});
  }

  /// A line for each fault of a file.
  std::string faults(const std::string& bytes) {
    std::string text;
    const auto add = [&](const Diagnostic& fault) {
      text += std::to_string(fault.line) + ": " + fault.cause + "\n";
    };
    tally = {add, ignore};
    check_results(Lines(bytes, "f"), setup(), tally);
    return text;
  }

  void use_dice(const std::string& text) {
    settings.cubes = "dice";
    dice_file = text;
  }

  /// A sound best.json for three dice, with one piece of its text replaced.
  std::string best(const std::string& from = "", const std::string& to = "") {
    use_dice("qo\nqi\nxz");
    std::string text = R"({"score": 3, "proved": true, "upper_bound": 3, "scope": "game", "grids": [
        {"roll": "iqx", "grid": "QI", "words": [{"word": "QI", "score": 11}], "unused": "x"}],
        "rules": {"min_word": 2, "use_all": false, "no_repeats": false, "banned": []},
        "inputs": {"dice": ["zx", "qi", "qo"], "word_list": {"digest": ")" +
                       setup().dictionary.digest + "\"}}}";
    return text.replace(text.find(from), from.size(), to);
  }

  Settings settings{.words = "list"};
  std::string dice_file;
  Spelling spelling = latin();
  Tally tally;
};

TEST_F(Check, MatchesTilesToDice) {
  const Dice dice = read_dice("abc\nab\na*", "f", spelling, ignore);
  for (const char* roll : {"abc", "aaa", "*bb"})
    EXPECT_TRUE(can_show(dice, Roll(parse_hand(roll, spelling, {}, kMaxDice)))) << roll;
  for (const char* roll : {"bbc", "acc", "ab", "aaaa", "**a"})
    EXPECT_FALSE(can_show(dice, Roll(parse_hand(roll, spelling, {}, kMaxDice)))) << roll;
}

TEST_F(Check, JudgesEachLine) {
  EXPECT_EQ(faults("Our results,,\nroll,score,grid\niq,11,QI\n"), "");
  EXPECT_EQ(faults("roll,score,grid\r\niq,11,QI\r\n\r\n**,0,ox\r\nzz,-20,-\r\n"), "");
  EXPECT_EQ(tally.grids, 3);
  EXPECT_EQ(faults("iq\t11\tQI\niq\t12\tQI\n"), "2: iq: the score is 11, not 12\n");
  EXPECT_THAT(faults("*q\t-10\t-\n"), HasSubstr("the roll spells qi"));
  EXPECT_THAT(faults("zz\t-\t-\n"), HasSubstr("only --use-all"));
  EXPECT_THAT(refusal([&] { faults("iq\t11\tQI\niq\t11\n"); }), HasSubstr("f:2: "));
  EXPECT_THAT(refusal([&] { faults("iq\tNaN\tQI\niq\t11\tQI\n"); }), HasSubstr("f:1: the score"));
  settings.use_all = true;
  EXPECT_EQ(faults("zz\t-\t-\n"), "");
  EXPECT_EQ(tally.unsolved, 1);
}

TEST_F(Check, FindsEachLieInABestJson) {
  EXPECT_EQ(faults(best()), "");
  EXPECT_THAT(tally.differences, IsEmpty());
  EXPECT_THAT(faults(best("\"score\": 3", "\"score\": 2")),
              AllOf(HasSubstr("2: iqx: the score is 3, not 2"), HasSubstr("called proved")));
  EXPECT_THAT(faults(best("bound\": 3", "bound\": 2")), HasSubstr("below the score"));
  EXPECT_THAT(faults(best("11", "12")), HasSubstr("listed words"));
  EXPECT_THAT(faults(best("\"x\"", "\"\"")), HasSubstr("unused tiles are 'x'"));
  EXPECT_THAT(faults(best("\"grids\": [", R"("grids": [{"roll": "iqx", "grid": "Q/I"},)")),
              HasSubstr("listed twice"));
  EXPECT_THAT(faults(R"({"score": 3, "grids": []})"), HasSubstr("no grid"));
  EXPECT_EQ(faults(R"({"score": null, "proved": false, "grids": []})"), "");
  EXPECT_THAT(refusal([&] { faults(best("\"proved\"", "\"score\"")); }), HasSubstr("repeated"));
  EXPECT_THAT(refusal([&] { faults("[1]"); }), HasSubstr("'grids' is missing"));
  EXPECT_THAT(refusal([&] { faults(best("\"QI\",", "QI,")); }),
              HasSubstr("f:2: it is not valid JSON"));
  EXPECT_THAT(refusal([&] { faults(best("[\n", "[7,")); }), HasSubstr("wrong type"));
  EXPECT_THAT(refusal([&] { faults(std::string(100'000, '[')); }), HasSubstr("too deeply"));
}

TEST_F(Check, ReadsAWholeNumberHoweverItIsWritten) {
  EXPECT_EQ(faults(best("\"min_word\": 2", "\"min_word\": 2.0")), "");
  EXPECT_THAT(tally.differences, IsEmpty());
  EXPECT_EQ(faults(best("{", R"({"count": 2.0, )")), "");
  EXPECT_EQ(faults(best("11", "1.1e1")), "");
  EXPECT_THAT(faults(best("11", "-11.0")), HasSubstr("listed words"));
  EXPECT_THAT(refusal([&] { faults(best("11", "11.5")); }), HasSubstr("wrong type"));
}

TEST_F(Check, AppliesTheLimits) {
  settings.fit = "2x2";
  EXPECT_EQ(faults("zz\t-\t-\n"), "");
  EXPECT_THAT(faults("zz\t-20\t-\n"), HasSubstr("no word"));
}

TEST_F(Check, AppliesTheLimitsThatAFileNames) {
  EXPECT_EQ(faults(best("\"banned\"", R"("required": ["qi"], "fit": "2x1", "banned")")), "");
  EXPECT_THAT(tally.differences, IsEmpty());
  EXPECT_THAT(faults(best("\"banned\"", R"("required": ["ox"], "banned")")),
              HasSubstr("ox is missing"));
  EXPECT_THAT(faults(best("\"banned\"", R"("fit": "1x1", "banned")")), HasSubstr("does not fit"));
  EXPECT_THAT(refusal([&] { faults(best("\"banned\"", R"("fit": "big", "banned")")); }),
              HasSubstr("f:3: its rules"));
}

TEST_F(Check, FindsAFaultWhereTheUserBansARequiredWord) {
  settings.ban = {"qi"};
  EXPECT_THAT(faults(best("\"banned\"", R"("required": ["qi"], "banned")")),
              HasSubstr("QI (row 1, column 1, across) is banned"));
}

TEST_F(Check, ChecksTheListedDice) {
  const auto with_dice = [&](const std::string& dice) {
    return faults(best("\"unused\"", "\"dice\": " + dice + ", \"unused\""));
  };
  EXPECT_EQ(with_dice("[1, 2]"), "");
  for (const char* wrong : {"[2, 2]", "[2, 1]", "[1]", "[1, 4]", "[0, 2]", "[1, 2, 3]"}) {
    EXPECT_THAT(with_dice(wrong), HasSubstr("the listed dice")) << wrong;
  }
  EXPECT_THAT(with_dice("null"), HasSubstr("no dice are listed"));
}

TEST_F(Check, LeavesTheUnusedTilesTheirDice) {
  const Dice dice = read_dice("qx\nqo\nii", "f", spelling, ignore);
  const Roll roll = Roll(parse_hand("qix", spelling, {}, kMaxDice));
  const Grid grid = parse_grid("QI", spelling, {});
  EXPECT_EQ(dice_of_tiles(dice, roll, grid), DieNumbers({2, 3}));
  EXPECT_FALSE(are_dice_of_tiles({1, 3}, dice, roll, grid));
  EXPECT_EQ(dice_of_tiles(dice, Roll(parse_hand("qi", spelling, {}, kMaxDice)), grid),
            std::nullopt);
  EXPECT_EQ(dice_of_tiles(dice, Roll(parse_hand("oix", spelling, {}, kMaxDice)), grid),
            std::nullopt);
}

TEST_F(Check, ComparesACountWithTheListedGrids) {
  EXPECT_EQ(faults(best("{", R"({"count": 2, )")), "");
  EXPECT_THAT(faults(best("{", R"({"count": 0, )")), HasSubstr("the count"));
  EXPECT_THAT(refusal([&] { faults(best("{", R"({"count": -1, )")); }), HasSubstr("'count'"));
  EXPECT_THAT(faults(best("{", R"({"count": 2, "all_grids_listed": true, )")),
              HasSubstr("the count"));
  EXPECT_EQ(faults("iq\t11\tQI\t1\n"), "");
}

TEST_F(Check, ReadsListsOfRollsAndJsonLines) {
  use_dice("qo\nix");
  const std::string rolls = R"("rolls": [{"roll": "iq", "score": 11, "grid": "QI"},
      {"roll": "ox", "score": 9, "grid": "OX"}]})";
  EXPECT_EQ(faults(R"({"scope": "best", )" + rolls), "");
  EXPECT_EQ(tally.grids, 2);
  EXPECT_THAT(faults(R"({"scope": "worst", )" + rolls), HasSubstr("2: ox: the rolls are not in"));
  EXPECT_EQ(faults(R"({"line": 1, "error": "a typo"}
      {"line": 2, "score": 11, "grids": [{"roll": "iq", "grid": "QI"}]}
      {"line": 3, "score": 12, "grids": [{"roll": "iq", "grid": "QI"}]})"),
            "3: iq: the score is 11, not 12\n");
}

TEST_F(Check, AsksTheDiceUnlessTheScopeIsARoll) {
  const std::string rest = R"("score": 11, "grids": [{"roll": "iq", "grid": "QI"}]})";
  EXPECT_THAT(faults("{" + rest), HasSubstr("dice cannot show"));
  EXPECT_THAT(faults(R"({"scope": "top", )" + rest), HasSubstr("dice cannot show"));
  EXPECT_EQ(faults(R"({"scope": "roll", )" + rest), "");
}

TEST_F(Check, RefusesAFileMadeWithOtherInputs) {
  const auto refused = [&](const std::string& from, const std::string& to) {
    return refusal([&] { faults(best(from, to)); });
  };
  EXPECT_THAT(refused("zx", "zz"), AllOf(HasSubstr("f:4: "), HasSubstr("other dice")));
  EXPECT_THAT(refused("\"dice\"", R"("values": {"a": 1}, "dice")"), HasSubstr("letter values"));
  EXPECT_THAT(refused(setup().dictionary.digest, "0"),
              AllOf(HasSubstr("another word list"), HasSubstr("give that list")));
}

TEST_F(Check, AppliesTheRulesThatAFileNames) {
  EXPECT_THAT(faults(best("\"min_word\": 2", "\"min_word\": 3")), HasSubstr("shorter than 3"));
  EXPECT_THAT(faults(best("all\": false", "all\": true")), HasSubstr("must be placed"));
  EXPECT_THAT(faults(best("[]", "[\"qi\"]")), HasSubstr("is banned"));
  EXPECT_THAT(tally.differences, IsEmpty());
  const std::string none = R"({"score": null, "proved": true, "grids": [], "rules": {"use_all": )";
  EXPECT_EQ(faults(none + "true}}"), "");
  EXPECT_THAT(faults(none + "false}}"), HasSubstr("there is no score"));
}

TEST_F(Check, TakesNoWordsFromTheRulesOfAFile) {
  EXPECT_THAT(faults(R"({"scope": "roll", "score": 28, "grids": [{"roll": "qxz", "grid": "ZQX"}],
                         "rules": {"allow": ["zqx"], "lexicon": "large", "game": "qless"}})"),
              HasSubstr("is not in the word list 'list'"));
}

TEST_F(Check, AppliesTheUsersRulesTooAndSaysSo) {
  settings.min_word = 3;
  EXPECT_THAT(faults(best()), HasSubstr("shorter than 3"));
  EXPECT_THAT(tally.differences, ElementsAre(HasSubstr("--min-word")));
}

TEST_F(Check, ReadsScoresThatAreNotProved) {
  const std::string hand = "iq" + std::string(20, 'v');
  EXPECT_EQ(faults(hand + "\t-69+\tQI\n" + hand + "\t?\t?\n" + hand + "\t-91+\t-\n"), "");
  EXPECT_EQ(std::tuple(tally.grids, tally.unsolved, tally.open), std::tuple(2, 0, 1));
  EXPECT_EQ(faults(hand + "\t?\t?\n"), "");
  EXPECT_THAT(faults(hand + "\t-68+\tQI\n"), HasSubstr("the score is -69, not -68"));
  EXPECT_THAT(faults(hand + "\t-91\t-\n"), HasSubstr("the roll spells qi"));
  EXPECT_THAT(faults(hand + "\t?\tQI\n"), HasSubstr("the grid has no score"));
  for (const char* row : {"\t+\tQI", "\t5++\tQI", "\t5+\t?"}) {
    EXPECT_THAT(refusal([&] { faults(hand + row); }), HasSubstr("f:1: ")) << row;
  }
}

TEST_F(Check, ReadsJsonThatIsNotProved) {
  const auto listed = [&](const std::string& entry) {
    return faults(R"({"scope": "rolls", "rolls": [{"roll": "iqv", )" + entry + "}]}");
  };
  EXPECT_EQ(listed(R"("score": 7, "grid": "QI", "proved": false, "upper_bound": 30)"), "");
  EXPECT_THAT(listed(R"("score": 7, "grid": "QI", "proved": false, "upper_bound": 6)"),
              HasSubstr("below the score"));
  EXPECT_EQ(listed(R"("score": null, "grid": "-", "proved": false, "upper_bound": 30)"), "");
  EXPECT_EQ(tally.open, 1);
  EXPECT_THAT(listed(R"("score": null, "grid": "-")"), HasSubstr("there is no score"));
  EXPECT_EQ(faults(R"({"line": 1, "score": null, "proved": false, "grids": []})"), "");
  EXPECT_EQ(tally.open, 1);
}

TEST_F(Check, FindsTheKeptTilesInEachGrid) {
  const auto entry = [](const std::string& grid, int row, int column) {
    return R"({"roll": "iq", "grid": ")" + grid + R"(", "kept_at": {"row": )" +
           std::to_string(row) + R"(, "column": )" + std::to_string(column) + "}}";
  };
  const auto kept = [&](const std::string& score, const std::string& grids) {
    return faults(R"({"scope": "roll", "roll": "iq", "keep": "../.I", "score": )" + score +
                  R"(, "grids": [)" + grids + "]}");
  };
  const std::string across = entry("QI", -1, 0);
  EXPECT_EQ(kept("11", across + "," + entry("Q/I", 0, -1)), "");
  EXPECT_THAT(kept("11", across + "," + across), HasSubstr("listed twice"));
  EXPECT_THAT(kept("11", entry("QI", -1, -1)), HasSubstr("does not hold the kept tiles"));
  EXPECT_EQ(kept("null", ""), "");
  EXPECT_EQ(tally.unsolved, 1);
}

TEST_F(Check, ReadsTheNamedColumnsWhateverTheOthersHold) {
  EXPECT_EQ(faults("grid,note,roll,score\nQI,\"a, \"\"b\"\"\n# 7\",i q,11\n,,,\nOX,,ox,8\n"),
            "5: ox: the score is 9, not 8\n");
  EXPECT_EQ(tally.grids, 2);
  // A quote that is never closed hides no row.
  EXPECT_EQ(faults("roll,score,grid,note\niq,11,QI,\"a\nox,8,OX,\n"),
            "3: ox: the score is 9, not 8\n");
}

TEST_F(Check, TakesOnlyAFirstRowThatNamesTheColumnsForAHeader) {
  EXPECT_EQ(faults("# Monday\n\"Roll\";\"Score\";\"Grid\"\n\"iq\";11;\"QI\"\n"), "");
  EXPECT_EQ(tally.grids, 1);
  for (const char* file : {"iq\tQI\niq\t11\tQI\n", "iq\t11\tQI\nroll\tscore\tgrid\n",
                           "Qi ox 20 QI\niq\t11\tQI\n", "roll,score,grid\n"}) {
    EXPECT_NE(refusal([&] { faults(file); }), "accepted") << file;
  }
}

}  // namespace
}  // namespace cubes::test
