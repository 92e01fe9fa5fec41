#include "common/game/grid.h"

namespace cubes {

Grid::Grid(std::vector<Tile> tiles) : tiles_(std::move(tiles)) {
  if (empty()) return;
  absl::c_sort(tiles_);
  const int top = tiles_.front().row;
  int left = tiles_.front().column;
  for (const Tile& tile : tiles_) left = std::min(left, tile.column);
  for (Tile& tile : tiles_) {
    tile.row -= top;
    tile.column -= left;
  }
}

int Grid::rows() const { return empty() ? 0 : tiles_.back().row + 1; }

int Grid::columns() const {
  int columns = 0;
  for (const Tile& tile : tiles_) columns = std::max(columns, tile.column + 1);
  return columns;
}

const Tile* Grid::at(Cell cell) const {
  const auto tile = absl::c_lower_bound(tiles_, Tile{cell.row, cell.column});
  return tile != tiles_.end() && tile->cell() == cell ? &*tile : nullptr;
}

bool Grid::crossed(const Tile& tile) const {
  const auto touches = [&](Cell step) {
    return at(tile.cell() - step) != nullptr || at(tile.cell() + step) != nullptr;
  };
  return absl::c_all_of(kDirections, touches);
}

std::vector<std::vector<int>> Grid::runs() const {
  std::vector<std::vector<int>> runs;
  for (const Cell step : kDirections) {
    for (const Tile& first : tiles_) {
      if (at(first.cell() - step) != nullptr || at(first.cell() + step) == nullptr) continue;
      std::vector<int>& run = runs.emplace_back();
      for (const Tile* tile = &first; tile != nullptr; tile = at(tile->cell() + step))
        run.push_back(static_cast<int>(tile - tiles_.data()));
    }
  }
  return runs;
}

std::vector<LongWord> Grid::words() const {
  std::vector<LongWord> words;
  for (const std::vector<int>& run : runs()) {
    LongWord& word = words.emplace_back();
    for (const int tile : run) word.push_back(tiles_[tile].letter);
  }
  return words;
}

int Grid::count_words(const std::function<bool(const Word&)>& test) const {
  return absl::c_count_if(words(), [&](Letters word) { return test(Word(word)); });
}

std::optional<Cell> Grid::first_kept() const {
  for (const Tile& tile : tiles_) {
    if (tile.kept) return tile.cell();
  }
  return std::nullopt;
}

Grid Grid::with_kept(const Grid& keep, Cell at) const {
  Grid grid = *this;
  for (Tile& tile : grid.tiles_) {
    const Tile* const kept = keep.at(tile.cell() - at);
    tile.kept = kept != nullptr && kept->letter == tile.letter && kept->blank == tile.blank;
  }
  return grid;
}

unsigned Grid::crossed_tiles() const {
  unsigned tiles = 0;
  for (std::size_t i = 0; i < tiles_.size(); ++i) tiles |= crossed(tiles_[i]) ? bit(i) : 0;
  return tiles;
}

Grid Grid::transposed() const {
  std::vector<Tile> tiles = tiles_;
  for (Tile& tile : tiles) std::swap(tile.row, tile.column);
  return Grid(std::move(tiles));
}

Grid Grid::canonical(const Alphabet& alphabet) const {
  const Grid other = transposed();
  return other.text(alphabet) < text(alphabet) ? other : *this;
}

std::string Grid::text(const Alphabet& alphabet) const {
  if (empty()) return "-";
  std::string text;
  auto next = tiles_.begin();
  const int width = columns();
  for (int row = 0; row < rows(); ++row) {
    if (row > 0) text += '/';
    for (int column = 0; column < width; ++column) {
      const bool has_tile = next != tiles_.end() && next->cell() == Cell{row, column};
      text += has_tile ? next++->text(alphabet) : ".";
    }
  }
  return text;
}

}  // namespace cubes
