#include "common/draw/draw.h"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/unicode.h"

namespace cubes {
namespace {

constexpr int kPitch = 64;
constexpr int kMargin = 22;

/// A larger picture is shown at this size, so that a big grid opens whole.
constexpr double kLargestSide = 1100;

/// Nothing is told by colour alone, and all ink is dark on light, so that it prints in black and
/// white: each die has an outline, a blank's is dashed, and a new one's is heavy.
std::string die_svg(const Tile& tile, const Game& game, bool is_new) {
  const char* fill = tile.blank ? "#fff" : "#fbeed3";
  if (is_new) fill = "#bfe8c4";
  std::string svg = fmt::format(
      R"svg(<g transform="translate({} {})">)svg"
      R"svg(<rect x="3" y="3" width="58" height="58" rx="9" stroke="#1f1408" stroke-width="{}" fill="{}"{}/>)svg"
      R"svg(<text x="30" y="42" font-size="34">{}</text>)svg",
      tile.column * kPitch, tile.row * kPitch, is_new ? 5 : 2, fill,
      tile.blank ? R"( stroke-dasharray="5 4")" : "", escape_xml(tile.text(game.alphabet)));
  if (game.scored()) {
    svg += fmt::format(R"(<text x="57" y="56" font-size="13" text-anchor="end">{}</text>)",
                       game.values[tile.face()]);
  }
  return svg + "</g>\n";
}

}  // namespace

std::string escape_xml(std::string_view text) {
  std::string safe;
  for (const char32_t c : characters_of(std::string(text))) {
    if (c < ' ' || c == 0xfffe || c == 0xffff) {
      safe += ' ';
    } else if (std::u32string_view(U"&<>\"'").find(c) != std::u32string_view::npos) {
      safe += fmt::format("&#{};", static_cast<int>(c));
    } else {
      safe += to_utf8(c);
    }
  }
  return safe;
}

std::string grid_svg(const Grid& grid, const Game& game, std::string_view caption) {
  constexpr int kCaptionHeight = 34;
  constexpr int kCaptionPitch = 9;
  const int dice_width = grid.columns() * kPitch;
  const int width =
      std::max(dice_width, kCaptionPitch * static_cast<int>(caption.size())) + 2 * kMargin;
  const int height = grid.rows() * kPitch + 2 * kMargin + (caption.empty() ? 0 : kCaptionHeight);
  const double scale = std::min(1.0, kLargestSide / std::max(width, height));
  std::string svg = fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{5:.0f}" height="{6:.0f}")svg"
      R"svg( role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle")svg"
      R"svg( fill="#1f1408">)svg"
      "\n<title>{2}</title>\n"
      R"svg(<rect width="{0}" height="{1}" rx="16" fill="#fff"/>)svg"
      "\n"
      R"svg(<g transform="translate({3} {4})" font-weight="bold">)svg"
      "\n",
      width, height, escape_xml(grid.text(game.alphabet)), (width - dice_width) / 2, kMargin,
      scale * width, scale * height);
  const bool marks_new = grid.first_kept().has_value();
  for (const Tile& tile : grid.tiles()) svg += die_svg(tile, game, marks_new && !tile.kept);
  svg += "</g>\n";
  if (!caption.empty()) {
    svg += fmt::format(R"(<text x="{}" y="{}" font-size="16">{}</text>)", width / 2,
                       height - kMargin, escape_xml(caption)) +
           "\n";
  }
  return svg + "</svg>\n";
}

}  // namespace cubes
