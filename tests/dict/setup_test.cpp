// Setting up a game and its list, and the terms that record it.
#include "common/setup/setup.h"

#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "common/setup/ruling.h"
#include "common/setup/terms.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using nlohmann::ordered_json;
using testing::HasSubstr;

using Change = std::function<void(Settings&)>;

Setup set_up_with(const Change& change) {
  static const std::map<std::string, std::string> kFiles{
      {"large.txt", "ass\nassess\nox\nquiz\n"},
      {"common.txt", "ox\nquiz\n"},
      {"international.txt", "aw\nox\ncounterrevolutionary\n"},
      {"a", "ax\nox\n"},
      {"b", "OX\nQI\n"},
      {"rated", "ax;1\nox;2\n"},
      {"dice", "ab\ncd\n"},
      {"same dice", "dc\nba\n"}};
  const auto file = [](const std::string& name, std::size_t /*limit*/) {
    return Bytes::holding(kFiles.at(name));
  };
  const auto built_in = [&](const std::string& name) {
    return kFiles.contains(name) ? std::optional(file(name, 0)) : std::nullopt;
  };
  Settings settings;
  change(settings);
  return set_up(settings, {file, built_in});
}

/// The words that may be laid.
std::string playable(const Change& change) {
  const Setup setup = set_up_with(change);
  std::string text;
  for (const Word& word : words_of(setup.dictionary).words) {
    if (setup.game.rules.allows(word)) text += setup.game.alphabet.spell(word) + " ";
  }
  return text;
}

std::string objection(const Change& change) {
  return refusal([&] { set_up_with(change); });
}

std::string compared(const Change& stored, const Change& in_use) {
  std::string text;
  for (const Difference& difference :
       differences(terms_json(set_up_with(stored)), terms_json(set_up_with(in_use)))) {
    text += difference.what + "; " + difference.options + "\n";
  }
  return text;
}

void keep_defaults(Settings& /*settings*/) {}

TEST(GameSetUp, JoinsListsThatEachHaveTheirOwnCase) {
  EXPECT_EQ(playable([](auto& s) { s.more_words = {"a", "b"}; }), "ax ox qi ");
  EXPECT_EQ(set_up_with([](auto& s) { s.more_words = {"a", "b"}; }).dictionary.name, "a + b");
}

TEST(GameSetUp, AllowsWordsButABanWins) {
  EXPECT_EQ(playable([](auto& s) {
              s.allow = {"Zo, jo"};
              s.allow_files = {"b"};
              s.ban = {"jo,ox"};
            }),
            "ass assess qi quiz zo ");
}

TEST(GameSetUp, FamilySafeLeavesOutWholeWordsAndShowsNone) {
  const Change safe = [](auto& s) {
    s.family_safe = true;
    s.allow = {"ass"};
  };
  EXPECT_EQ(playable(safe), "assess ox quiz ");
  EXPECT_TRUE(terms_json(set_up_with(safe))["rules"]["banned"].empty());
}

TEST(GameSetUp, TheShortestWordOverridesTheGames) {
  EXPECT_EQ(playable([](auto& s) {
              s.game = "qless";
              s.min_word = 2;
            }),
            "ass assess ox quiz ");
  EXPECT_THAT(objection([](auto& s) { s.min_word = 1; }), HasSubstr("from 2 to 16"));
}

TEST(GameSetUp, ReadsTheLimits) {
  const Rules rules = set_up_with([](auto& s) {
                        s.require = {"QUIZ", "ox,quiz"};
                        s.fit = "4 × 99";
                      }).game.rules;
  EXPECT_EQ(rules.required.size(), 2);
  EXPECT_EQ(rules.box, (Box{4, kMaxDice}));
  for (const char* fit : {" ", "4", "4x", "x4", "0x4", "4x-1", "4x5x6", "99999999999x2"}) {
    EXPECT_THAT(objection([&](auto& s) { s.fit = fit; }), HasSubstr("such as 4x5")) << fit;
  }
}

TEST(GameSetUp, RefusesARequiredWordWithACureThatWorks) {
  EXPECT_THAT(objection([](auto& s) { s.require = {"zo"}; }), HasSubstr("--allow zo"));
  EXPECT_EQ(objection([](auto& s) { s.require = s.allow = {"zo"}; }), "accepted");
  EXPECT_THAT(objection([](auto& s) { s.require = s.ban = {"ox"}; }), HasSubstr("lift the ban"));
  EXPECT_THAT(objection([](auto& s) {
                s.require = {"ox"};
                s.game = "qless";
              }),
              HasSubstr("--min-word 2"));
  EXPECT_THAT(objection([](auto& s) {
                s.require = {"ass"};
                s.family_safe = true;
              }),
              HasSubstr("leave out --family-safe"));
  EXPECT_THAT(objection([](auto& s) { s.require = {std::string(17, 'a')}; }),
              HasSubstr("limit of 16"));
}

TEST(GameSetUp, CountsAWordOfTwoListsAsARepeat) {
  const Dictionary both = set_up_with([](auto& s) { s.more_words = {"a", "b"}; }).dictionary;
  EXPECT_EQ(both.word_count + both.left_out.total(), 4);
}

TEST(GameSetUp, ABagIsNoDice) {
  const auto setup = set_up_with([](auto& s) { s.game = "bananagrams"; });
  EXPECT_THAT(refusal([&] { setup.require_dice(); }), HasSubstr("this job needs dice"));
  EXPECT_TRUE(setup.game.bag.size() == 144 && setup.game.dice.empty());
}

TEST(Ruling, SaysWhyAWordDoesNotCountAndWhichListsHaveIt) {
  const auto ruling = [](const std::string& word, const Change& change = keep_defaults) {
    const Ruling found = rule_on_typed(word, set_up_with(change), {});
    std::string text = found.counts ? (found.rare ? "rare" : "familiar") : found.code;
    for (const std::string& list : found.lists) text += " " + list;
    return text;
  };
  EXPECT_EQ(ruling("OX"), "familiar common large international");
  EXPECT_EQ(ruling("assess"), "rare large");
  EXPECT_EQ(ruling("aw"), "not_listed international");
  EXPECT_EQ(ruling("aw", [](auto& s) { s.allow = {"aw"}; }), "rare international");
  EXPECT_EQ(ruling("ax", [](auto& s) { s.more_words = {"a"}; }), "familiar");
  EXPECT_EQ(ruling("a"), "one_letter");
  EXPECT_EQ(ruling("don't"), "not_a_word");
  EXPECT_EQ(ruling("ass", [](auto& s) { s.min_word = 4; }), "too_short large");
  EXPECT_EQ(ruling("ass", [](auto& s) { s.ban = {"ass"}; }), "banned large");
  EXPECT_EQ(ruling("ass", [](auto& s) { s.family_safe = true; }), "not_family_safe large");
  const std::string long_word = "counterrevolutionary";
  EXPECT_EQ(ruling(long_word, [](auto& s) { s.lexicon = "international"; }), "rare international");
  EXPECT_EQ(ruling(long_word, [&](auto& s) { s.ban = {long_word}; }), "banned international");
}

TEST(GameSetUp, ReadsTheCommonListOnlyWhenAskedWhatIsRare) {
  std::vector<std::string> opened;
  const auto built_in = [&](const std::string& name) -> std::optional<Bytes> {
    if (!name.ends_with(".txt")) return std::nullopt;
    opened.push_back(name);
    return Bytes::holding("ox\n");
  };
  const cubes::Setup setup = set_up({}, {nullptr, built_in});
  EXPECT_THAT(opened, testing::ElementsAre("large.txt"));
  EXPECT_EQ(setup.familiar_words(), setup.familiar_words());
  EXPECT_THAT(opened, testing::ElementsAre("large.txt", "common.txt"));
}

TEST(Terms, RecordEachSettingAndTellItApart) {
  struct Case {
    Change change;
    std::string option, text;
  };
  for (const auto& [change, option, text] :
       std::vector<Case>{{[](auto& s) {
                            s.more_words = {"a", "b"};
                          },
                          "--words", "a + b (3 words)"},
                         {[](auto& s) { s.allow = {"zo"}; }, "--allow", "1 allowed word"},
                         {[](auto& s) {
                            s.more_words = {"rated"};
                            s.min_rating = 2;
                          },
                          "--min-rating", "(1 word, rated 2 or more)"},
                         {[](auto& s) {
                            s.more_words = {"rated"};
                            s.column = "1";
                          },
                          "--column", "column 1"},
                         {[](auto& s) { s.family_safe = true; }, "--family-safe", "family-safe"},
                         {[](auto& s) { s.ban = {"ox"}; }, "--ban", "1 banned word"},
                         {[](auto& s) { s.min_word = 3; }, "--min-word", "3 letters or more"},
                         {[](auto& s) { s.use_all = true; }, "--use-all", "every die"},
                         {[](auto& s) { s.no_repeats = true; }, "--no-repeats", "no word twice"},
                         {[](auto& s) { s.require = {"ox"}; }, "--require", "must hold ox"},
                         {[](auto& s) { s.fit = "4x5"; }, "--fit", "must fit 4x5"}}) {
    EXPECT_THAT(compared(change, keep_defaults), HasSubstr(option));
    EXPECT_THAT(compared(keep_defaults, change), HasSubstr(option));
    EXPECT_EQ(compared(change, change), "");
    EXPECT_THAT(terms_text(terms_json(set_up_with(change))), HasSubstr(text));
  }
}

TEST(Terms, OrderDoesNotMatterNorWhatIsNotStated) {
  EXPECT_EQ(compared(
                [](auto& s) {
                  s.cubes = "dice";
                  s.fit = "4x5";
                  s.more_words = {"a", "b"};
                },
                [](auto& s) {
                  s.cubes = "same dice";
                  s.fit = "5x4";
                  s.more_words = {"b", "a"};
                }),
            "");
  EXPECT_THAT(compared([](auto& s) { s.cubes = "dice"; }, keep_defaults), HasSubstr("other dice"));
  EXPECT_TRUE(differences(ordered_json::array(), terms_json(set_up_with(keep_defaults))).empty());
}

TEST(Terms, AreReadBackStrictly) {
  const cubes::Setup setup = set_up_with(keep_defaults);
  const ordered_json terms = terms_json(setup);
  const Game game = game_of_terms(terms).value();
  EXPECT_TRUE(game.dice == setup.game.dice && game.values == setup.game.values &&
              game.alphabet == setup.game.alphabet);
  for (const auto& [path, value] : std::map<std::string, ordered_json>{{"/inputs/values/a", "1"},
                                                                       {"/inputs/values/b", 1001},
                                                                       {"/inputs/values/A", 1},
                                                                       {"/inputs/dice/0", "AB?"},
                                                                       {"/inputs/dice/1", ""},
                                                                       {"/rules/min_word", nullptr},
                                                                       {"/inputs/word_list", 1}}) {
    ordered_json changed = terms;
    changed[ordered_json::json_pointer(path)] = value;
    EXPECT_FALSE(game_of_terms(changed)) << path;
  }
}

}  // namespace
}  // namespace cubes::test
