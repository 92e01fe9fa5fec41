// cubes-check from the outside.
#include <gmock/gmock.h>

#include "programs/run_program.h"

namespace cubes::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Command check(Command options) {
  options.insert(options.begin(), {"cubes-check", "--words", data_path("inputs/words/clean.txt")});
  return options;
}

TEST(CheckProgram, ScoresAGridWordByWord) {
  const Outcome outcome = run(check({"--grid", "tax/..", "--roll", "taxz"}));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("the dice cannot show atxz: it has 4 tiles"));
  EXPECT_EQ(outcome.out,
            "  ┌───┬───┬───┐\n"
            "  │ T │ A │ X │\n"
            "  └───┴───┴───┘\n\n"
            "  Across  TAX 10\n"
            "  Unused  z -10\n"
            "  Roll    atxz\n"
            "  Grid    TAX\n\n"
            "Legal: score 0 (word list: clean.txt)\n");
  EXPECT_THAT(run(check({"--grid", "TAx", "--json"})).out,
              AllOf(HasSubstr("\"legal\":true"), HasSubstr("\"score\":2,")));
}

TEST(CheckProgram, GivesEachReason) {
  const Outcome outcome = run(check({"--grid", "QX.OX", "--ban", "ox"}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("not all connected"), HasSubstr("not in the word list"),
                                 HasSubstr("banned")));
}

TEST(CheckProgram, DrawsTheGridAndAppliesLimits) {
  const Scratch scratch;
  EXPECT_EQ(run(check({"--grid", "TAX", "--svg", scratch.path("a.svg")})).status, 0);
  EXPECT_THAT(contents(scratch.path("a.svg")),
              AllOf(HasSubstr(">X</text>"), HasSubstr("Score 10")));
  const Outcome outcome = run(
      check({"--grid", "TAX", "--fit", "2x2", "--require", "ox", "--svg", scratch.path("a.svg")}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("does not fit 2x2"), HasSubstr("ox is missing")));
  EXPECT_THAT(contents(scratch.path("a.svg")), HasSubstr("Illegal"));
}

TEST(CheckProgram, ShowsNoScoreInQLess) {
  EXPECT_THAT(run(check({"--game", "qless", "--grid", "TAX"})).out,
              AllOf(HasSubstr("Legal"), Not(HasSubstr("0"))));
}

TEST(CheckProgram, PassesTheKnownAnswers) {
  EXPECT_EQ(run({"cubes-check", data_path("answers/each-default.tsv")}).out,
            "Checked 200 grids (word list: large): no fault.\n");
  EXPECT_EQ(run({"cubes-check", data_path("answers/each-default-blanks.tsv")}).status, 0);
  EXPECT_EQ(run({"cubes-check", data_path("answers/each-enable.tsv")}).status, 0);
  EXPECT_EQ(run({"cubes-check", "--lexicon=large-1", data_path("answers/each-enable.tsv")}).status,
            1);
}

TEST(CheckProgram, FindsTheFirstEditionByItsDigest) {
  const auto check = [](const std::string& file, Command options = {}) {
    options.insert(options.begin(), {"cubes-check", data_path("first-edition/" + file)});
    const Outcome outcome = run(options);
    // These short rolls also get a note, since the game has 14 dice.
    return outcome.status == 0 ? outcome.out : outcome.out + outcome.err;
  };
  EXPECT_EQ(check("family-safe.json", {"--allow=zq"}),
            "Checked 1 grid (word list: large-1): no fault.\n");
  EXPECT_EQ(check("common.json"), "Checked 1 grid (word list: common-1): no fault.\n");
  EXPECT_EQ(check("common.json", {"--lexicon=common"}), check("common.json"));
  EXPECT_THAT(check("common.json", {"--lexicon=large"}), HasSubstr("another word list"));
  // Its grid has a word that only the second edition leaves out.
  EXPECT_EQ(check("own-list.json", {"--words", data_path("first-edition/words.txt")}),
            "Checked 1 grid (word list: words.txt): no fault.\n");
}

TEST(CheckProgram, RefusesResultsMadeWithAnotherList) {
  const std::string results =
      run({"cubes-solve", "--lexicon", "international", "--roll", "zoqi", "--json"}).out;
  const Outcome outcome = run({"cubes-check", "-"}, results);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("'international'"), HasSubstr("give that list")));
  EXPECT_EQ(run({"cubes-check", "-", "--lexicon", "international"}, results).status, 0);
}

TEST(CheckProgram, NotesARollThatTheDiceCannotShow) {
  const Outcome outcome = run({"cubes-check", "-"}, "iqqqqzzzz\t-59\tQI\niq\t11\tQI\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr(":1: the dice cannot show iqqqqzzzz"),
                                 testing::Not(HasSubstr(":2:"))));
}

TEST(CheckProgram, SaysWhichBuiltInListsHaveAWord) {
  EXPECT_THAT(run({"cubes-check", "--lexicon", "common", "--grid", "QI"}).out,
              HasSubstr("is not in the word list 'common'; the large and international lists"));
}

TEST(CheckProgram, JudgesABigHandFromTheBag) {
  const auto judged = [](const std::string& hand) {
    return run({"cubes-check", "--game", "bananagrams", "--roll", hand, "--grid",
                "MISUNDERSTANDINGS/A/T/E"});
  };
  const Outcome whole = judged("misunderstandings ate");
  EXPECT_EQ(std::tuple(whole.status, whole.err), std::tuple(0, ""));
  const Outcome more = judged("misunderstandings ate qqq");
  EXPECT_THAT(more.out, HasSubstr("every tile must be placed, but these are not: qqq"));
  EXPECT_THAT(more.err, HasSubstr("it has 3 of q, and the bag has 2"));
  EXPECT_EQ(judged(std::string(301, 'a')).status, 2);
  EXPECT_THAT(run({"cubes-check", "--grid", "MISUNDERSTANDINGS", "--fit", "20x20"}).err,
              HasSubstr("leave out --fit"));
}

TEST(CheckProgram, ReportsAFaultBeforeTheFileEnds) {
  Process process(check({"-"}));
  process.write("atx\t10\tTAX\natx\t11\tTAX\n");
  EXPECT_EQ(process.read_line(), "standard input:2: atx: the score is 10, not 11\n");
  EXPECT_EQ(process.finish().status, 1);
}

TEST(CheckProgram, RefusesWhatIsNoGridOrResult) {
  EXPECT_EQ(run(check({})).status, 2);
  EXPECT_EQ(run(check({"--grid", "T4X"})).status, 2);
  EXPECT_EQ(run(check({"-"}), "").status, 2);
}

}  // namespace
}  // namespace cubes::test
