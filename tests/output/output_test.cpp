#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "common/input/games.h"
#include "common/input/typed.h"
#include "draw/boxes.h"
#include "draw/svg.h"
#include "solve/output/comparison.h"
#include "solve/output/json.h"
#include "solve/output/text.h"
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
  EXPECT_EQ(
      comparison_text({5000, 0.9998, 0, 56.21}),
      "Of 5,000 sampled throws, over 99.9% allow less and under 0.1% more; the mean is 56.2.");
  EXPECT_THAT(comparison_text({5000, 0.0004, 0.25, 0}),
              HasSubstr("under 0.1% allow less and 25.0%"));
}

class ResultOutput : public testing::Test {
 protected:
  ResultOutput() {
    answer.score = answer.upper_bound = 11;
    answer.proved = true;
    answer.plays = {{result.roll, grid_of("QI")}};
  }

  std::string written(void (*write)(const Result&, Output&), bool stop = false) const {
    std::string text;
    const auto slow_sink = [&](std::string_view piece) {
      if (stop && text.empty()) std::this_thread::sleep_for(std::chrono::milliseconds(300));
      text += piece;
    };
    Output output(slow_sink, [&] { return stop; });
    write(result, output);
    output.flush();
    return text;
  }

  cubes::Setup setup{{make_game(), latin(), "crossword-cubes"}};
  Result result{
      .setup = setup, .loaded = &setup, .scope = Scope::kRoll, .roll = grid_of("QI").faces()};
  Answer& answer = result.found.answer;
};

TEST_F(ResultOutput, AStoppedSearchThatMetItsBoundIsProvedWithAnIncompleteList) {
  answer.stopped = true;
  const auto says_so = AllOf(StartsWith("Highest score for iq: 11, proved\n"),
                             HasSubstr("incomplete"), Not(HasSubstr("not proved")));
  EXPECT_THAT(written(write_text), says_so);
  answer.plays.resize(2, answer.plays[0]);
  EXPECT_THAT(written(write_text), says_so);
}

TEST_F(ResultOutput, AStopCutsALongListAndSaysSo) {
  constexpr std::size_t kGrids = 10'000;
  answer.plays.resize(kGrids, answer.plays[0]);
  answer.all_grids_listed = true;
  const auto whole = nlohmann::json::parse(written(write_stored_json));
  EXPECT_EQ(whole["grids"].size(), kGrids);
  EXPECT_EQ(whole["all_grids_listed"], true);
  const auto cut = nlohmann::json::parse(written(write_stored_json, true));
  EXPECT_LT(cut["grids"].size(), kGrids);
  EXPECT_EQ(cut["all_grids_listed"], false);
  EXPECT_EQ(cut["stopped"], true);
  EXPECT_THAT(written(write_text), Not(HasSubstr("no time to write")));
  EXPECT_THAT(written(write_text, true), HasSubstr("more, with no time to write them"));
}

}  // namespace
}  // namespace cubes::test
