#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/input/games.h"
#include "common/input/typed.h"
#include "draw/boxes.h"
#include "draw/svg.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using testing::HasSubstr;
using testing::Not;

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

}  // namespace
}  // namespace cubes::test
