#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "common/draw/draw.h"
#include "common/input/typed.h"
#include "common/setup/built_in.h"
#include "solve/cli/text.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Grid grid_of(const std::string& text) { return parse_grid(text, latin(), {"test"}); }

TEST(Drawing, BoxesEachTileAndMarksABlank) {
  EXPECT_EQ(draw_grid(grid_of("QI/.f"), make_game().alphabet),
            "  ┌───┬───┐\n"
            "  │ Q │ I │\n"
            "  └───┼───┤\n"
            "      │(f)│\n"
            "      └───┘\n");
}

TEST(Svg, ShowsLettersAndValuesAsText) {
  const std::string svg = grid_svg(grid_of("QI/.f"), make_game());
  for (const char* text : {">Q</text>", ">10</text>", ">f</text>", ">0</text>"}) {
    EXPECT_THAT(svg, HasSubstr(text));
  }
  EXPECT_THAT(grid_svg(grid_of("QI"), make_game("qless")), Not(HasSubstr(">0</text>")));
}

TEST(Svg, KeepsACaptionText) {
  EXPECT_THAT(grid_svg(Grid(), make_game(), "<script>&\"\x01"),
              HasSubstr(">&#60;script&#62;&#38;&#34; </text>"));
}

TEST(Svg, MarksABlankWithoutColour) {
  EXPECT_THAT(grid_svg(grid_of("Qi"), make_game()), HasSubstr("stroke-dasharray"));
  EXPECT_THAT(grid_svg(grid_of("QI"), make_game()), Not(HasSubstr("stroke-dasharray")));
}

TEST(Comparison, SaysThatItIsSampledAndNeverRoundsToNoneOrAll) {
  const auto text = [](double below, double above, double mean) {
    return comparison_text({{"sampled", 5000}, {"below", below}, {"above", above}, {"mean", mean}});
  };
  EXPECT_EQ(
      text(0.9998, 0, 56.21),
      "Of 5,000 sampled throws, over 99.9% allow less and under 0.1% more; the mean is 56.2.");
  EXPECT_THAT(text(0.0004, 0.25, 0), HasSubstr("under 0.1% allow less and 25.0%"));
}

TEST(ProgressText, ShowsTheBoundsClosing) {
  EXPECT_EQ(describe({.done = 1200, .best = 97, .upper_bound = 104}, Scope::kGame, true),
            "1,200 positions; the maximum lies between 97 and 104");
  EXPECT_EQ(describe({.done = 7, .best = -19, .lower_bound = -31}, Scope::kWorst, true),
            "7 branches; the worst score lies between -31 and -19");
  EXPECT_EQ(describe({.done = 7, .upper_bound = 9}, Scope::kTop, true),
            "7 rolls; the maximum is at most 9");
  EXPECT_EQ(describe({.done = 7, .total = 8, .best = 0}, Scope::kTop, false), "7 of 8 rolls");
}

class AnswerOutput : public testing::Test {
 protected:
  enum class Form : std::uint8_t { kText, kJson };

  AnswerOutput() {
    answer.score = answer.upper_bound = 11;
    answer.proved = true;
    answer.plays = {{question.hand, grid_of("QI")}};
  }

  std::string written(Form form, bool stop = false) const {
    std::string text;
    const auto slow_sink = [&](std::string_view piece) {
      if (stop && text.empty()) std::this_thread::sleep_for(std::chrono::milliseconds(300));
      text += piece;
    };
    Output output(slow_sink, [&] { return stop; });
    if (form == Form::kText) {
      write_text(question, answer, setup, {}, output);
    } else {
      JsonWriter json(output, true);
      json.add_answer(question, answer, setup);
      json.close();
    }
    output.flush();
    return text;
  }

  static cubes::Setup with_qi() {
    cubes::Setup setup{make_game()};
    setup.dictionary.trie = Trie({Word(parse_word("qi", latin(), {}))});
    setup.dictionary.name = "qi";
    return setup;
  }

  cubes::Setup setup = with_qi();
  Question question{.hand = grid_of("QI").hand()};
  Answer answer;
};

TEST_F(AnswerOutput, AStoppedSearchThatMetItsBoundIsProvedWithAnIncompleteList) {
  answer.stopped = true;
  const auto says_so = AllOf(StartsWith("Highest score for iq: 11, proved\n"),
                             HasSubstr("incomplete"), Not(HasSubstr("not proved")));
  EXPECT_THAT(written(Form::kText), says_so);
  answer.plays.resize(2, answer.plays[0]);
  EXPECT_THAT(written(Form::kText), says_so);
}

TEST_F(AnswerOutput, AStoppedCountSaysAtLeast) {
  question.count = answer.stopped = true;
  answer.counted_so_far = 1234;
  EXPECT_THAT(written(Form::kText), HasSubstr("Best grids: at least 1,234"));
  const auto json = nlohmann::json::parse(written(Form::kJson));
  EXPECT_EQ(json.at("count"), nullptr);
  EXPECT_EQ(json.at("count_at_least"), 1234);
}

TEST_F(AnswerOutput, AnOpenBigHandIsNeverCalledProvedOrUnsolvable) {
  const Hand hand = question.hand = parse_hand("qiqiqiqiqiqiqiqiq", latin(), {});
  answer.proved = false;
  answer.score = -76;
  answer.upper_bound = 196;
  answer.plays[0].roll = hand;
  EXPECT_EQ(tsv_row(hand, answer, setup.game.alphabet), "iiiiiiiiqqqqqqqqq\t-76+\tQI\n");
  EXPECT_THAT(
      written(Form::kText),
      AllOf(StartsWith("Best score for the 17 tiles: -76, not proved; the upper bound is 196"),
            HasSubstr("--time-limit")));

  answer.score.reset();
  answer.plays.clear();
  answer.partial = grid_of("QI");
  EXPECT_EQ(tsv_row(hand, answer, setup.game.alphabet), "iiiiiiiiqqqqqqqqq\t?\t?\n");
  EXPECT_THAT(written(Form::kText),
              AllOf(StartsWith("No solution was found for the 17 tiles, but there may be one"),
                    HasSubstr("leaves 15 tiles"), Not(HasSubstr("fewest possible"))));

  answer.proved = true;
  EXPECT_EQ(tsv_row(hand, answer, setup.game.alphabet), "iiiiiiiiqqqqqqqqq\t-\t-\n");
}

TEST_F(AnswerOutput, AStopCutsALongListAndSaysSo) {
  constexpr std::size_t kGrids = 10'000;
  answer.plays.resize(kGrids, answer.plays[0]);
  answer.all_grids_listed = true;
  const auto whole = nlohmann::json::parse(written(Form::kJson));
  EXPECT_EQ(whole["grids"].size(), kGrids);
  EXPECT_EQ(whole["all_grids_listed"], true);
  const auto cut = nlohmann::json::parse(written(Form::kJson, true));
  EXPECT_LT(cut["grids"].size(), kGrids);
  EXPECT_EQ(cut["all_grids_listed"], false);
  EXPECT_EQ(cut["stopped"], true);
  EXPECT_THAT(written(Form::kText), Not(HasSubstr("no time to write")));
  EXPECT_THAT(written(Form::kText, true), HasSubstr("more, with no time to write them"));
}

}  // namespace
}  // namespace cubes::test
