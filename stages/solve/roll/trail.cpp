#include "solve/roll/trail.h"

namespace cubes {

BlankPlacings::BlankPlacings(std::vector<Tile> tiles, unsigned crossed, const Values& values)
    : tiles_(std::move(tiles)), crossed_(crossed), values_(values) {
  for (const Tile& tile : tiles_) {
    if (!tile.kept) ++(tile.blank ? blanks_ : real_)[tile.letter];
  }
}

int BlankPlacings::loss_at(std::size_t i) const {
  return has(crossed_, static_cast<int>(i)) ? 0 : values_[tiles_[i].letter];
}

int BlankPlacings::least_loss() const {
  PerLetter<std::int8_t> blanks = blanks_;
  int loss = 0;
  for (std::size_t i = 0; i < tiles_.size(); ++i) {
    if (tiles_[i].kept) {
      loss += loss_as_it_lies(i);
    } else if (loss_at(i) > 0 && blanks[tiles_[i].letter]-- <= 0) {
      loss += loss_at(i);
    }
  }
  return loss;
}

int BlankPlacings::visit(int budget, const Visitor& visitor, std::size_t i, int loss) {
  if (loss > budget) return budget;
  if (i == tiles_.size()) return visitor(tiles_, loss);
  if (tiles_[i].kept) return visit(budget, visitor, i + 1, loss + loss_as_it_lies(i));
  for (const bool blank : {true, false}) {
    std::int8_t& unplaced = (blank ? blanks_ : real_)[tiles_[i].letter];
    if (unplaced == 0) continue;
    tiles_[i].blank = blank;
    --unplaced;
    budget = visit(budget, visitor, i + 1, loss + loss_as_it_lies(i));
    ++unplaced;
  }
  return budget;
}

namespace {

/// The search reaches a grid from each place where a first word stands in it. One of those counts.
bool is_first_sighting(std::span<const Trail::Laid> words, const std::vector<Tile>& tiles) {
  const Trail::Laid& first = words.front();
  return std::none_of(words.begin() + 1, words.end(), [&](const Trail::Laid& other) {
    return other.word < first.word ||
           (other.word == first.word &&
            seen_from(other.start, tiles) < seen_from(first.start, tiles));
  });
}

/// Each tile once, and a bit for each of them that is crossed.
std::pair<std::vector<Tile>, unsigned> tiles_of(std::span<const Trail::Laid> words,
                                                const KeptTiles& kept) {
  std::vector<Tile> tiles;
  tiles.reserve(kMaxDice);
  unsigned crossed = 0;
  for (const auto& [start, word, symbols] : words) {
    for (int i = 0; i < word->length; ++i) {
      Tile tile = tile_at(start, i, word->word[i], is_blank(symbols[i]));
      tile.kept = kept.cells.holds(tile.row, tile.column);
      const auto known = absl::c_find(tiles, tile);
      if (known != tiles.end()) {
        crossed |= bit(static_cast<int>(known - tiles.begin()));
      } else {
        tiles.push_back(tile);
      }
    }
  }
  return {std::move(tiles), crossed};
}

}  // namespace

std::vector<Tile> seen_from(const Spot& start, std::vector<Tile> tiles) {
  for (Tile& tile : tiles) {
    if (start.direction == kDown) std::swap(tile.row, tile.column);
    tile.row -= start.line;
    tile.column -= start.at;
  }
  absl::c_sort(tiles);
  return tiles;
}

CellSet Trail::cells() const {
  CellSet cells;
  for (const auto& [start, word, symbols] : words()) {
    for (int at = start.at; at < start.at + word->length; ++at) {
      start.direction == kAcross ? cells.add(start.line, at) : cells.add(at, start.line);
    }
  }
  return cells;
}

int Trail::visit_grids(const SolverState& state, const Task& task, int loss, int budget) const {
  const auto visit = [&](const std::vector<Tile>& tiles, int own_loss) {
    // From kept tiles, the search reaches each grid once.
    const bool seen = task.once && state.kept.empty() && !is_first_sighting(words(), tiles);
    if (!seen) budget = task.visit(Grid(tiles), own_loss);
    return budget;
  };
  const auto [tiles, crossed] = tiles_of(words(), state.kept);
  if (task.tries_all_blanks(state.switches) || !state.rack.has_blank(task.selection))
    return visit(tiles, loss);
  BlankPlacings placings(tiles, crossed, state.game.values);
  // Only one of the placings that are searched loses least.
  if (!task.once || loss == placings.least_loss()) placings.visit(budget, visit);
  return budget;
}

}  // namespace cubes
