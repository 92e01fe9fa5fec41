#include "common/draw/draw.h"

#include <algorithm>
#include <array>

namespace cubes {
namespace {

/// What a line of 80 columns has left after its indent.
constexpr int kRoom = 78;

/// By the lines that meet there: 1 up, 2 down, 4 left, 8 right.
constexpr std::array<const char*, 16> kJoints{" ", "",  "",  "│", "",  "┘", "┐", "┤",
                                              "",  "└", "┌", "├", "─", "┴", "┬", "┼"};

/// A tile with one character on either side: a space, or brackets for a new tile or a blank.
std::string label(const Tile& tile, const Grid& grid, const Alphabet& alphabet) {
  const char* brackets = tile.blank ? "()" : "  ";
  if (!tile.kept && grid.first_kept()) brackets = "[]";
  return brackets[0] + tile.text(alphabet) + brackets[1];
}

std::string indented_line(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line.empty() ? line : "  " + line + "\n";
}

/// The letters alone, with a dot for an empty cell. A grid that is still too wide is cut into
/// strips, each headed with its columns.
std::string draw_letters(const Grid& grid, const Alphabet& alphabet) {
  const bool marks_new = grid.first_kept().has_value();
  const int per_strip = kRoom / (marks_new ? 3 : 2);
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
        const Tile* const tile = grid.at({row, column});
        const std::string cell = tile == nullptr ? "." : tile->text(alphabet);
        line += !marks_new                      ? cell + " "
                : tile == nullptr || tile->kept ? " " + cell + " "
                                                : "[" + cell + "]";
      }
      text += indented_line(line);
    }
  }
  return text;
}

}  // namespace

std::string draw_grid(const Grid& grid, const Alphabet& alphabet) {
  const int columns = grid.columns();
  if (4 * columns + 1 > kRoom) return draw_letters(grid, alphabet);
  const auto tiles = [&](int row, int column) { return grid.at({row, column}) == nullptr ? 0 : 1; };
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
      middle += tiles(row, column) != 0 ? label(*grid.at({row, column}), grid, alphabet) : "   ";
    }
    text += indented_line(edge) + indented_line(middle);
  }
  return text;
}

}  // namespace cubes
