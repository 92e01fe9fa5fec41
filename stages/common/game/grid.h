// Tiles on the table, and their text form.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "common/game/letters.h"

namespace cubes {

/// A place on the table, or a shift.
struct Cell {
  int row = 0;
  int column = 0;
  friend bool operator==(const Cell&, const Cell&) = default;
};

struct Tile {
  int row = 0;
  int column = 0;
  Letter letter = 0;  ///< What it reads as; never kBlank.
  bool blank = false;
  /// The player laid it, and a search has left it where it lay. The text form does not show this.
  bool kept = false;

  /// What its die shows.
  Letter face() const { return blank ? kBlank : letter; }
  friend bool operator==(const Tile&, const Tile&) = default;
  friend bool operator<(const Tile& a, const Tile& b) {
    return std::tie(a.row, a.column, a.letter, a.blank, a.kept) <
           std::tie(b.row, b.column, b.letter, b.blank, b.kept);
  }
};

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
  const Tile* at(int row, int column) const;
  /// Whether one of its tiles lies in two words.
  bool crossed(const Tile& tile) const;
  /// Each run of two tiles or more: those across, and then those down.
  std::vector<LongWord> words() const;

  /// The first row and the first column that hold a kept tile; none if no tile is kept.
  std::optional<Cell> kept_at() const;
  /// The same tiles, each marked as kept.
  Grid all_kept() const;

  /// The faces that it uses.
  Hand hand() const;
  /// The same, of a grid of at most kMaxDice tiles.
  Roll faces() const;
  /// A bit for each crossed tile; likewise.
  unsigned crossed_tiles() const;
  Grid transposed() const;
  /// Itself or its transpose: the one whose text sorts first by byte.
  Grid canonical(const Alphabet& alphabet) const;
  /// Rows joined by `/`, with `.` for an empty cell and lower case for a blank; `-` if empty.
  std::string text(const Alphabet& alphabet) const;

  friend bool operator==(const Grid&, const Grid&) = default;
  friend bool operator<(const Grid& a, const Grid& b) { return a.tiles_ < b.tiles_; }

 private:
  std::vector<Tile> tiles_;
};

}  // namespace cubes
