#include "solve/big_hand/tabletop.h"

#include <iterator>

namespace cubes::big {

void Tabletop::load(const Hand& hand) {
  reset({});
  pile_ = Pile(hand);
  loss_ = kUnusedFactor * value_of(hand, values_);
}

void Tabletop::reset(std::span<const Tile> tiles) {
  const auto same = std::mismatch(tiles.begin(), tiles.end(), tiles_.begin(), tiles_.end());
  take_last(tiles_.end() - same.second);
  put(tiles.subspan(same.first - tiles.begin()));
}

Frame Tabletop::frame() const {
  Frame frame;
  for (const Tile& tile : tiles_) frame.add(tile.cell());
  return frame;
}

/// What the cell's tile adds to the score: it is not unused, it may lie in words, and it may bring
/// its neighbours into them.
int Tabletop::gain(Cell cell) const {
  int gain = value(cell);
  for (const Cell step : kDirections) gain += has_neighbour(cell, step) ? value(cell) : 0;
  for (const Cell side : kSides) gain += holds(cell + side * 2) ? 0 : value(cell + side);
  return gain;
}

void Tabletop::put(const Tile& tile) {
  cells_[index(tile.cell())] = tile.letter | (tile.blank ? kOnABlank : 0);
  loss_ -= gain(tile.cell());
  pile_.remove(tile.face());
  tiles_.push_back(tile);
}

void Tabletop::take(Cell cell) {
  const auto tile = std::find_if(tiles_.rbegin(), tiles_.rend(),
                                 [&](const Tile& laid) { return laid.cell() == cell; });
  pile_.add(tile->face());
  tiles_.erase(std::next(tile).base());
  loss_ += gain(cell);
  cells_[index(cell)] = 0;
}

Run Tabletop::run(Cell cell, Cell step) const {
  Run run{cell, step, 1};
  for (; holds(run.first - step); ++run.length) run.first = run.first - step;
  while (holds(run[run.length])) ++run.length;
  return run;
}

std::vector<Run> Tabletop::runs(int shortest) const {
  std::vector<Run> runs;
  runs.reserve(2 * tiles_.size());
  for (const Tile& tile : tiles_) {
    for (const Cell step : kDirections) {
      if (holds(tile.cell() - step)) continue;
      if (const Run found = run(tile.cell(), step); found.length >= shortest) {
        runs.push_back(found);
      }
    }
  }
  return runs;
}

Letters Tabletop::read(const Run& run, Letter missing) {
  for (int i = 0; i < run.length; ++i) reading_[i] = holds(run[i]) ? letter(run[i]) : missing;
  return std::span(reading_).first(run.length);
}

std::vector<std::vector<Cell>> Tabletop::islands() {
  std::vector<std::vector<Cell>> islands;
  std::vector<Cell> island;
  const auto reach = [&](Cell cell) {
    if (!holds(cell) || (cells_[index(cell)] & kSeen) != 0) return;
    cells_[index(cell)] |= kSeen;
    island.push_back(cell);
  };
  for (const Tile& tile : tiles_) {
    reach(tile.cell());
    // NOLINTNEXTLINE(modernize-loop-convert): the island grows
    for (std::size_t i = 0; i < island.size(); ++i) {
      for (const Cell side : kSides) reach(island[i] + side);
    }
    if (!island.empty()) islands.push_back(std::exchange(island, {}));
  }
  for (const Tile& tile : tiles_) cells_[index(tile.cell())] &= ~kSeen;
  absl::c_stable_sort(islands, [](const auto& a, const auto& b) { return a.size() > b.size(); });
  return islands;
}

}  // namespace cubes::big
