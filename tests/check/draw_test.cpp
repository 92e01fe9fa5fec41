// Pictures of grids with kept tiles, and of big ones.
#include <gmock/gmock.h>

#include <sstream>

#include "common/draw/draw.h"
#include "common/input/typed.h"
#include "common/setup/built_in.h"
#include "support/support.h"

namespace cubes::test {
namespace {

/// The first `kept` tiles are kept.
Grid laid(const std::string& text, std::size_t kept = 0) {
  std::vector<Tile> tiles = parse_grid(text, latin(), {}).tiles();
  for (std::size_t i = 0; i < kept; ++i) tiles[i].kept = true;
  return Grid(tiles);
}

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST(Draw, PutsNewTilesInBrackets) {
  EXPECT_EQ(draw_grid(laid("QiTs", 2), latin().alphabet()),
            "  ┌───┬───┬───┬───┐\n"
            "  │ Q │(i)│[T]│[s]│\n"
            "  └───┴───┴───┴───┘\n");
}

TEST(Draw, ShowsTheLettersAloneWhereBoxesWouldBeTooWide) {
  const std::string wide = "Qi" + std::string(18, 'A') + "/.F";
  EXPECT_THAT(draw_grid(laid(wide), latin().alphabet()),
              testing::ContainsRegex("^  Q i( A){18}\n  \\. F( \\.){18}\n$"));
  EXPECT_THAT(draw_grid(laid(wide, 2), latin().alphabet()), testing::StartsWith("   Q  i [A][A]"));
}

TEST(Draw, ShowsEveryTileWithinEightyColumns) {
  const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  for (const std::size_t tiles : {19, 20, 26, 27, 39, 40, 300}) {
    for (const std::size_t kept : {0, 1}) {
      const std::string text = draw_grid(laid(std::string(tiles, 'Z'), kept), latin().alphabet());
      EXPECT_EQ(occurrences(text, "Z"), tiles);
      EXPECT_EQ(occurrences(text, "[Z]"), kept == 0 ? 0 : tiles - kept);
      std::istringstream lines(text);
      for (std::string line; std::getline(lines, line);) {
        EXPECT_LE(std::count_if(line.begin(), line.end(), starts_character), 80) << tiles;
      }
    }
  }
}

TEST(Draw, OutlinesNewTilesInTheSvg) {
  const std::string heavy = R"(stroke-width="5")";
  EXPECT_EQ(occurrences(grid_svg(laid("QUIZ", 1), make_game()), heavy), 3);
  EXPECT_EQ(occurrences(grid_svg(laid("QUIZ"), make_game()), heavy), 0);
}

}  // namespace
}  // namespace cubes::test
