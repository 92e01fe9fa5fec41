#include "solve/search/trail.h"

#include <span>
#include <utility>
#include <vector>

namespace cubes {
namespace {

/// The tiles as seen from the start of a word, turned so that the word lies across.
std::vector<Tile> seen_from(const Spot& start, std::vector<Tile> tiles) {
  for (Tile& tile : tiles) {
    if (start.direction == kDown) std::swap(tile.row, tile.column);
    tile.row -= start.line;
    tile.column -= start.at;
  }
  std::sort(tiles.begin(), tiles.end());
  return tiles;
}

class FinishedGrid {
 public:
  FinishedGrid(std::span<const Trail::Laid> words, const SolverState& state, const Task& task,
               int budget)
      : words_(words), state_(state), task_(task), budget_(budget) {
    tiles_.reserve(kMaxDice);
    for (const auto& [start, word, symbols] : words) {
      for (int i = 0; i < word->length; ++i) {
        Tile tile{start.line, start.at + i, word->word[i], is_blank(symbols[i])};
        if (start.direction == kDown) std::swap(tile.row, tile.column);
        add(tile);
      }
    }
  }

  int visit() {
    if (state_.switches.off(Bound::kBlanks) || !state_.rack.has_blank(task_.hand)) {
      visit_as_it_is(loss());
    } else if (!task_.once || loss() == least_loss()) {  // only one searched placing loses least
      place_blanks(0, 0);
    }
    return budget_;
  }

 private:
  void add(Tile tile) {
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
      if (tiles_[i].row != tile.row || tiles_[i].column != tile.column) continue;
      crossed_ |= bit(i);
      return;
    }
    tile.kept = state_.kept.cells().holds(tile.row, tile.column);
    tiles_.push_back(tile);
    if (!tile.kept) ++(tile.blank ? blanks_ : real_)[tile.letter];
  }

  /// What a real tile loses in this place.
  int loss_at(std::size_t i) const {
    return has(crossed_, i) ? 0 : state_.game.values[tiles_[i].letter];
  }

  int loss_as_it_lies(std::size_t i) const { return tiles_[i].blank ? 0 : loss_at(i); }

  int loss() const {
    int loss = 0;
    for (std::size_t i = 0; i < tiles_.size(); ++i) loss += loss_as_it_lies(i);
    return loss;
  }

  /// With the blanks that are not kept on singles, as far as they go.
  int least_loss() const {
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

  void place_blanks(std::size_t i, int loss) {
    if (loss > budget_) return;
    if (i == tiles_.size()) return visit_as_it_is(loss);
    if (tiles_[i].kept) return place_blanks(i + 1, loss + loss_as_it_lies(i));
    for (const bool blank : {true, false}) {
      std::int8_t& unplaced = (blank ? blanks_ : real_)[tiles_[i].letter];
      if (unplaced == 0) continue;
      tiles_[i].blank = blank;
      --unplaced;
      place_blanks(i + 1, loss + (blank ? 0 : loss_at(i)));
      ++unplaced;
    }
  }

  void visit_as_it_is(int loss) {
    if (!task_.once || is_first_sighting()) budget_ = task_.visit(Grid(tiles_), loss);
  }

  /// The search reaches a grid from each place where a first word stands in it. One of those
  /// counts. From kept tiles it reaches each grid once.
  bool is_first_sighting() const {
    if (!state_.kept.empty()) return true;
    const Trail::Laid& first = words_.front();
    return std::none_of(words_.begin() + 1, words_.end(), [&](const Trail::Laid& other) {
      return other.word < first.word ||
             (other.word == first.word &&
              seen_from(other.start, tiles_) < seen_from(first.start, tiles_));
    });
  }

  std::span<const Trail::Laid> words_;
  const SolverState& state_;
  const Task& task_;
  int budget_;
  std::vector<Tile> tiles_;
  unsigned crossed_ = 0;  ///< A bit for each of tiles_.
  PerLetter<std::int8_t> real_{};
  PerLetter<std::int8_t> blanks_{};
};

}  // namespace

CellSet Trail::cells() const {
  CellSet cells;
  for (const auto& [start, word, symbols] : std::span(laid_.data(), size_)) {
    for (int at = start.at; at < start.at + word->length; ++at) {
      start.direction == kAcross ? cells.add(start.line, at) : cells.add(at, start.line);
    }
  }
  return cells;
}

int Trail::visit_grids(const SolverState& state, const Task& task, int budget) const {
  return FinishedGrid(std::span(laid_.data(), size_), state, task, budget).visit();
}

}  // namespace cubes
