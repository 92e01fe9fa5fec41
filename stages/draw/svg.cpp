#include "draw/svg.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/text/unicode.h"

namespace cubes {
namespace {

constexpr int kPitch = 64;
constexpr int kMargin = 22;

std::string die_svg(const Tile& tile, const Game& game) {
  // No two dice beside each other are cut from the same wood, or have their grain the same way.
  constexpr std::array kWoods{"#ebcb98", "#e6c28a", "#efd3a4", "#e3bd84", "#e9c792"};
  const int cut = (2 * tile.row + tile.column) % static_cast<int>(kWoods.size());
  const Glyph& glyph = game.alphabet[tile.letter];
  std::string svg = fmt::format(
      R"svg(<g transform="translate({} {})">)svg"
      R"svg(<rect x="2" y="6" width="60" height="58" rx="10" fill="#000" opacity=".3"/>)svg"
      R"svg(<rect x="2" y="2" width="60" height="59" rx="10" fill="#b38549"/>)svg"
      R"svg(<rect x="2" y="2" width="60" height="55" rx="10" fill="{}" stroke="#f7e5c3"/>)svg"
      R"svg(<path d="M8 14q14-4 26 0t22-1M7 25q16 4 28 0t22 1M7 37q12-3 26 0t24-2M9 47q16 3 26 0t20 0")svg"
      R"svg( transform="rotate({} 32 30)" fill="none" stroke="#a9783a" opacity=".22"/>)svg"
      R"svg(<text x="31" y="42" font-size="34" fill="{}">{}</text>)svg",
      tile.column * kPitch, tile.row * kPitch, kWoods[cut], 90 * cut,
      tile.blank ? "#96581e" : "#33200d", escape_xml(tile.blank ? glyph.lower : glyph.upper));
  if (game.scored()) {
    svg += fmt::format(
        R"(<text x="58" y="53" font-size="11" text-anchor="end" fill="#4d3213">{}</text>)",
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
  std::string svg = fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}")svg"
      R"svg( role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">)svg"
      "\n<title>{2}</title>\n"
      R"svg(<rect width="{0}" height="{1}" rx="16" fill="#235247"/>)svg"
      "\n"
      R"svg(<g transform="translate({3} {4})" font-weight="bold">)svg"
      "\n",
      width, height, escape_xml(grid.text(game.alphabet)), (width - dice_width) / 2, kMargin);
  for (const Tile& tile : grid.tiles()) svg += die_svg(tile, game);
  svg += "</g>\n";
  if (!caption.empty()) {
    svg += fmt::format(R"(<text x="{}" y="{}" font-size="16" fill="#f3ead8">{}</text>)", width / 2,
                       height - kMargin, escape_xml(caption)) +
           "\n";
  }
  return svg + "</svg>\n";
}

}  // namespace cubes
