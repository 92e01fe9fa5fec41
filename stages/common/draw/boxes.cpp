#include "common/draw/draw.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace cubes {
namespace {

/// What a line of 80 columns has left after its indent.
constexpr int kRoom = 78;

/// By the lines that meet there: 1 up, 2 down, 4 left, 8 right.
constexpr std::array<const char*, 16> kJoints{" ", "",  "",  "│", "",  "┘", "┐", "┤",
                                              "",  "└", "┌", "├", "─", "┴", "┬", "┼"};

/// The text of each tile, by its row and column.
using Labels = std::map<std::pair<int, int>, std::string>;

/// What stands on either side of a letter.
struct Brackets {
  const char* left;
  const char* right;
};

Labels labels_of(const Grid& grid, const Alphabet& alphabet, Brackets face, Brackets blank) {
  Labels labels;
  const bool marks_new = grid.kept_at().has_value();
  for (const Tile& tile : grid.tiles()) {
    Brackets brackets = tile.blank ? blank : face;
    if (marks_new && !tile.kept) brackets = {"[", "]"};
    const Glyph& glyph = alphabet[tile.letter];
    labels[{tile.row, tile.column}] =
        brackets.left + (tile.blank ? glyph.lower : glyph.upper) + brackets.right;
  }
  return labels;
}

std::string indented_line(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line.empty() ? line : "  " + line + "\n";
}

}  // namespace

std::string draw_grid(const Grid& grid, const Alphabet& alphabet) {
  const int columns = grid.columns();
  if (4 * columns + 1 > kRoom) return draw_letters(grid, alphabet);
  const Labels labels = labels_of(grid, alphabet, {" ", " "}, {"(", ")"});
  const auto tiles = [&](int row, int column) { return labels.count({row, column}); };
  std::string text;
  for (int row = 0; row <= grid.rows(); ++row) {
    std::string edge;
    std::string middle;
    for (int column = 0; column <= columns; ++column) {
      const auto up = tiles(row - 1, column - 1) | tiles(row - 1, column);
      const auto down = tiles(row, column - 1) | tiles(row, column);
      const auto left = tiles(row - 1, column - 1) | tiles(row, column - 1);
      const auto right = tiles(row - 1, column) | tiles(row, column);
      edge += kJoints[up + 2 * down + 4 * left + 8 * right];
      edge += right != 0 ? "───" : "   ";
      middle += down != 0 ? "│" : " ";
      middle += tiles(row, column) != 0 ? labels.at({row, column}) : "   ";
    }
    text += indented_line(edge) + indented_line(middle);
  }
  return text;
}

std::string draw_letters(const Grid& grid, const Alphabet& alphabet) {
  const Brackets spaces{grid.kept_at() ? " " : "", " "};
  const Labels labels = labels_of(grid, alphabet, spaces, spaces);
  const std::string empty_cell = std::string(spaces.left) + "." + spaces.right;
  const int per_strip = kRoom / static_cast<int>(empty_cell.size());
  const int columns = grid.columns();
  std::string text;
  for (int first = 0; first < columns; first += per_strip) {
    const int end = std::min(first + per_strip, columns);
    if (first > 0) text += "\n";
    if (columns > per_strip) {
      text += indented_line("Columns " + std::to_string(first + 1) + " to " + std::to_string(end));
    }
    for (int row = 0; row < grid.rows(); ++row) {
      std::string line;
      for (int column = first; column < end; ++column) {
        const auto label = labels.find({row, column});
        line += label == labels.end() ? empty_cell : label->second;
      }
      text += indented_line(line);
    }
  }
  return text;
}

}  // namespace cubes
