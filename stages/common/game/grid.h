// Tiles on the table, and their text form.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "common/game/letters.h"
#include "cubes/cubes.h"

namespace cubes {

/// A place on the table, or a shift.
using Cell = Solver::Cell;

constexpr bool operator==(Cell a, Cell b) { return a.row == b.row && a.column == b.column; }
constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
constexpr Cell operator*(Cell step, int n) { return {step.row * n, step.column * n}; }

/// The number of steps across and down from one cell to the other.
inline int distance(Cell a, Cell b) {
  return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

/// A direction is the step from one cell to the next: across, and down.
inline constexpr std::array kDirections{Cell{0, 1}, Cell{1, 0}};

struct Tile {
  int row = 0;
  int column = 0;
  Letter letter = 0;  ///< What it reads as; never kBlank.
  bool blank = false;
  /// The player laid it, and a search has left it where it lay. The text form does not show this.
  bool kept = false;

  Cell cell() const { return {row, column}; }
  /// What its die shows.
  Letter face() const { return blank ? kBlank : letter; }
  /// Upper case, or lower case for a blank.
  const std::string& text(const Alphabet& alphabet) const {
    return blank ? alphabet[letter].lower : alphabet[letter].upper;
  }
  friend auto operator<=>(const Tile&, const Tile&) = default;
};

template <class Faces>
Faces faces_of(std::span<const Tile> tiles) {
  Faces faces;
  for (const Tile& tile : tiles) faces.add(tile.face());
  return faces;
}

/// Any arrangement of up to kMaxTiles tiles, legal or not. An empty one stands for "no grid".
class Grid {
 public:
  Grid() = default;
  /// Moves the tiles, which lie in different cells, so that the first row and column are 0.
  explicit Grid(std::vector<Tile> tiles);

  /// In reading order.
  const std::vector<Tile>& tiles() const { return tiles_; }
  bool empty() const { return tiles_.empty(); }
  int rows() const;
  int columns() const;

  /// The tile in that cell, or null.
  const Tile* at(Cell cell) const;
  /// Whether one of its tiles lies in two words.
  bool crossed(const Tile& tile) const;
  /// The numbers of the tiles of each run of two or more: those across, and then those down.
  std::vector<std::vector<int>> runs() const;
  /// What those runs read.
  std::vector<LongWord> words() const;
  /// How many of them pass a test. None may have more than kMaxDice letters.
  int count_words(const std::function<bool(const Word&)>& test) const;

  /// The cell of the first kept tile in reading order; none if no tile is kept.
  std::optional<Cell> first_kept() const;
  /// The tiles that `keep` has too are marked as kept, when its first cell is laid on `at`.
  Grid with_kept(const Grid& keep, Cell at) const;

  /// The faces that it uses.
  Hand hand() const { return faces_of<Hand>(tiles_); }
  /// The same, of a grid of at most kMaxDice tiles.
  Roll faces() const { return faces_of<Roll>(tiles_); }
  /// A bit for each crossed tile; likewise.
  unsigned crossed_tiles() const;
  Grid transposed() const;
  /// Itself or its transpose: the one whose text sorts first by byte.
  Grid canonical(const Alphabet& alphabet) const;
  /// Rows joined by `/`, with `.` for an empty cell and lower case for a blank; `-` if empty.
  std::string text(const Alphabet& alphabet) const;

  /// Lists of grids are sorted by this: the text, and then where the kept tiles lie.
  using Key = std::tuple<std::string, int, int>;
  Key key(const Alphabet& alphabet) const {
    const auto [row, column] = first_kept().value_or(Cell());
    return {text(alphabet), row, column};
  }

  friend bool operator==(const Grid&, const Grid&) = default;
  friend bool operator<(const Grid& a, const Grid& b) { return a.tiles_ < b.tiles_; }

 private:
  std::vector<Tile> tiles_;
};

}  // namespace cubes
