#include "draw/boxes.h"

#include <array>
#include <map>
#include <utility>

namespace cubes {
namespace {

/// By the lines that meet there: 1 up, 2 down, 4 left, 8 right.
constexpr std::array<const char*, 16> kJoints{" ", "",  "",  "│", "",  "┘", "┐", "┤",
                                              "",  "└", "┌", "├", "─", "┴", "┬", "┼"};

std::string trimmed(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line.empty() ? line : "  " + line + "\n";
}

}  // namespace

std::string draw_grid(const Grid& grid, const Alphabet& alphabet) {
  std::map<std::pair<int, int>, std::string> faces;
  for (const Tile& tile : grid.tiles()) {
    const Glyph& glyph = alphabet[tile.letter];
    faces[{tile.row, tile.column}] = tile.blank ? "(" + glyph.lower + ")" : " " + glyph.upper + " ";
  }
  const auto tiles = [&](int row, int column) { return faces.count({row, column}); };
  std::string text;
  for (int row = 0; row <= grid.rows(); ++row) {
    std::string edge;
    std::string middle;
    for (int column = 0; column <= grid.columns(); ++column) {
      const auto up = tiles(row - 1, column - 1) | tiles(row - 1, column);
      const auto down = tiles(row, column - 1) | tiles(row, column);
      const auto left = tiles(row - 1, column - 1) | tiles(row, column - 1);
      const auto right = tiles(row - 1, column) | tiles(row, column);
      edge += kJoints[up + 2 * down + 4 * left + 8 * right];
      edge += right != 0 ? "───" : "   ";
      middle += down != 0 ? "│" : " ";
      middle += tiles(row, column) != 0 ? faces.at({row, column}) : "   ";
    }
    text += trimmed(edge) + trimmed(middle);
  }
  return text;
}

}  // namespace cubes
