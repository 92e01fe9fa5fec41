// The judge, the wording of its faults, and its verdict as JSON.
#include "check/judge.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "check/verdict_output.h"
#include "common/input/games.h"
#include "common/input/typed.h"
#include "common/setup/setup.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Judge : public testing::Test {
 protected:
  /// Plays with the large list, beside a smaller and a larger one.
  static cubes::Setup set_up_with(const Settings& settings) {
    Sources sources;
    sources.built_in = [](const std::string& name) -> std::optional<Bytes> {
      const std::string common = "if\nifs\nox\nas\n";
      const std::string large = common + "qi\nsh\nmisunderstandings\n";
      if (name == "common.txt") return Bytes::holding(common);
      if (name == "large.txt") return Bytes::holding(large);
      if (name == "international.txt") return Bytes::holding(large + "aw\n");
      return std::nullopt;
    };
    return set_up(settings, sources);
  }

  Verdict verdict(const std::string& grid, const std::string& letters = "") const {
    std::optional<Hand> hand;
    if (!letters.empty()) hand = parse_hand(letters, setup.spelling, {});
    return judge(setup, parse_grid(grid, setup.spelling, {}, hand), hand);
  }
  /// Each as "code: cause".
  std::vector<std::string> faults(const std::string& grid, const std::string& letters = "") const {
    std::vector<std::string> lines;
    for (const Fault& fault : verdict(grid, letters).faults) {
      EXPECT_NE(fault.cure, "");
      lines.push_back(fault.code + ": " + fault.cause);
    }
    return lines;
  }
  json as_json(const std::string& grid, const std::string& letters = "") const {
    return json::parse(verdict_json(verdict(grid, letters), setup.game));
  }

  cubes::Setup setup = set_up_with({});
  Rules& rules = setup.game.rules;
};

TEST_F(Judge, CountsCrossingsTwiceAndUnusedTilesAgainst) {
  const Verdict found = verdict("QI./IF./.SH", "qiifshx*");
  EXPECT_TRUE(found.legal());
  EXPECT_EQ(found.score, 11 + 5 + 5 + 11 + 6 - 8);
  EXPECT_EQ(setup.game.alphabet.spell(found.unused), "*x");
  ASSERT_EQ(found.words.size(), 5);
  const LaidWord& last = found.words.back();
  EXPECT_EQ(std::tuple(last.text, last.row, last.column, last.across, last.score),
            std::tuple("IFS", 0, 1, false, 6));
}

TEST_F(Judge, ABlankIsWorthNothingInBothWords) { EXPECT_EQ(verdict("qI/I.", "*ii").score, 2); }

TEST_F(Judge, NoGridScoresMinusTheRoll) {
  EXPECT_TRUE(verdict("-", "zz*").legal());
  EXPECT_EQ(verdict("-", "zz*").score, -20);
  EXPECT_FALSE(verdict("-").legal());
}

TEST_F(Judge, FindsEachKindOfFault) {
  EXPECT_THAT(faults("Q"), ElementsAre("no_word: the grid holds no word"));
  EXPECT_THAT(faults("QI./..X"), ElementsAre("not_connected: the tiles are not all connected"));
  EXPECT_THAT(faults("Qi", "qi"), ElementsAre(HasSubstr("lacks: *")));
  EXPECT_THAT(faults("QI/I.", "qi*"), ElementsAre(HasSubstr("lacks: i")));
}

TEST_F(Judge, SaysWhichListsHaveAWordThatIsNotListed) {
  EXPECT_THAT(faults("AW"),
              ElementsAre("not_listed: AW (row 1, column 1, across) is not in the word list "
                          "'large'; the international list has it"));
  EXPECT_THAT(faults("IQ"), ElementsAre(HasSubstr("no built-in list has it")));
}

TEST_F(Judge, AppliesTheRules) {
  ASSERT_TRUE(verdict("QI/i.", "qi*z").legal());
  rules = {3, false, false, {}};
  EXPECT_THAT(faults("OX"), ElementsAre(HasSubstr("shorter than 3")));
  rules = {2, true, false, {}};
  EXPECT_THAT(faults("OX", "ox*"), ElementsAre(HasSubstr("every die")));
  rules = {2, false, true, {}};
  EXPECT_THAT(faults("QI/i."), ElementsAre(HasSubstr("Qi (row 1, column 1, down) is a repeat")));
  rules = {2, false, false, {parse_word("ox", setup.spelling, {})}};
  EXPECT_FALSE(verdict("Ox").words[0].legal);
}

TEST_F(Judge, AppliesTheLimits) {
  setup = set_up_with({.require = {"ifs"}, .fit = "2x3"});
  EXPECT_THAT(faults("QI/If/.S"), IsEmpty());
  EXPECT_THAT(faults("QI./IF./.SH"),
              ElementsAre("does_not_fit: the grid is 3x3, which does not fit 2x3"));
  setup = set_up_with({.require = {"if"}});
  EXPECT_THAT(faults("IFS"), ElementsAre("missing_word: the required word if is missing"));
}

TEST_F(Judge, TakesWordsOfMoreThanSixteenLetters) {
  EXPECT_THAT(faults("MISUNDERSTANDINGS"), IsEmpty());
  EXPECT_THAT(faults("MISUNDERSTANDINGX"), ElementsAre(HasSubstr("not_listed")));
  Settings settings;
  settings.ban = {"misunderstandings"};
  setup = set_up_with(settings);
  EXPECT_THAT(faults("MISUNDERSTANDINGS"), ElementsAre(HasSubstr("is banned")));
}

TEST_F(Judge, TakesThreeHundredTiles) {
  Settings settings;
  settings.allow = {"aa"};
  setup = set_up_with(settings);
  std::string staircase = "AA";
  for (int row = 1; row < kMaxTiles / 2; ++row) staircase += "/" + std::string(row, '.') + "AA";
  const Verdict found = verdict(staircase, std::string(kMaxTiles, 'a'));
  EXPECT_TRUE(found.legal());
  EXPECT_EQ(found.words.size(), kMaxTiles - 1);
  EXPECT_EQ(found.score, 2 * kMaxTiles - 2);
  EXPECT_THAT(faults(staircase, std::string(kMaxTiles - 1, 'a')),
              ElementsAre(HasSubstr("lacks: a")));
}

TEST_F(Judge, WritesALegalVerdictAsJson) {
  EXPECT_EQ(json::parse(verdict_json(verdict("Qi/.F", "q*fz"), setup.game, {{"more", 1}})), R"({
      "roll": "*fqz", "grid": "Qi/.F", "unused": "z", "dice": null, "legal": true, "score": 4,
      "words": [{"word": "Qi", "score": 10, "direction": "across", "row": 0, "column": 0,
                 "legal": true, "rare": true},
                {"word": "iF", "score": 4, "direction": "down", "row": 0, "column": 1,
                 "legal": true, "rare": false}],
      "faults": [], "fault_details": [], "more": 1})"_json);
}

TEST_F(Judge, GivesEachFaultItsCodePlaceCauseAndCure) {
  const json found = as_json("X.A/..W");
  EXPECT_EQ(found["score"], nullptr);
  EXPECT_EQ(found["faults"], json({"the tiles are not all connected",
                                   "AW (row 1, column 3, down) is not in the word list"}));
  const json& stray = found["fault_details"][0];
  EXPECT_EQ(stray["code"], "not_connected");
  EXPECT_EQ(stray["place"], R"([{"row": 0, "column": 0}])"_json);
  const json& word = found["fault_details"][1];
  EXPECT_EQ(word["place"], R"([{"row": 0, "column": 2}, {"row": 1, "column": 2}])"_json);
  EXPECT_EQ(word["letters"], "aw");
  EXPECT_EQ(word["word"], 0);
  EXPECT_EQ(word["lists"], json::array({"international"}));
  EXPECT_THAT(word["cure"].get<std::string>(), HasSubstr("--allow aw"));
}

}  // namespace
}  // namespace cubes::test
