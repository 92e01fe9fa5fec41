#include "solve/big_hands/join.h"

#include <algorithm>
#include <utility>

namespace cubes::big {
namespace {

/// Finds the best place for one group.
class Joint {
 public:
  Joint(Workbench& bench, const Standing& standing) : bench_(bench), standing_(standing) {}

  /// The tiles in their places; none if no grid fits.
  std::vector<Tile> best_of(const std::vector<Grid>& grids) {
    for (const Grid& grid : grids) {
      if (found_ >= kEnough || bench_.work.over()) break;
      for (const Grid& piece : {grid, grid.transposed()}) {
        table_.tiles().empty() ? consider(piece, {}) : push(piece);
      }
    }
    return best_;
  }

 private:
  static constexpr int kEnough = 8;  // places to choose from

  /// Wherever two grids touch, a run of the one ends where a run of the other begins.
  void push(const Grid& piece) {
    const auto at = [&](Cell cell) { return piece.at(cell.row, cell.column); };
    for (const Tile& first : piece.tiles()) {
      for (const Cell step : kDirections) {
        if (at(cell_of(first) - step) != nullptr) continue;
        Run own{cell_of(first), step};
        LongWord letters;
        for (; at(own[own.length]) != nullptr; ++own.length) {
          letters.push_back(at(own[own.length])->letter);
        }
        for (const Run& run : runs_) {
          if (run.step != step) continue;
          meet(piece, letters, run, run[run.length] - own[0], true);
          meet(piece, letters, run, run[0] - own[own.length], false);
        }
      }
    }
  }

  void meet(const Grid& piece, Letters own, const Run& run, Cell shift, bool behind) {
    bench_.work.add(2);
    if (std::any_of(piece.tiles().begin(), piece.tiles().end(),
                    [&](const Tile& tile) { return table_.holds(cell_of(tile) + shift); })) {
      return;
    }
    const Letters laid = table_.read(run);
    word_.assign(laid.begin(), laid.end());
    word_.insert(behind ? word_.end() : word_.begin(), own.begin(), own.end());
    if (bench_.words.accepts(word_)) consider(piece, shift);
  }

  void consider(const Grid& piece, Cell shift) {
    std::vector<Tile> tiles = piece.tiles();
    for (Tile& tile : tiles) {
      tile.row += shift.row;
      tile.column += shift.column;
    }
    bench_.work.add(10 * tiles.size());
    table_.put(tiles);
    const auto reads_well = [&](const Tile& tile) {
      return bench_.reads_well(tile, kDirections[0]) && bench_.reads_well(tile, kDirections[1]);
    };
    if (std::all_of(tiles.begin(), tiles.end(), reads_well) && !bench_.repeat()) {
      ++found_;
      const Frame frame = table_.frame();
      const std::pair rank(standing_.rank(standing_.faults()),
                           frame.beyond(0) + frame.beyond(standing_.compact_side() * 2 / 3));
      if (best_.empty() || rank < best_rank_) {
        best_ = tiles;
        best_rank_ = rank;
      }
    }
    table_.take_last(tiles.size());
  }

  Workbench& bench_;
  Tabletop& table_ = bench_.table;
  const Standing& standing_;
  const std::vector<Run> runs_ = table_.runs(1);
  LongWord word_;
  int found_ = 0;
  std::vector<Tile> best_;
  std::pair<std::int64_t, int> best_rank_;
};

}  // namespace

void join(Workbench& bench, const Standing& standing, Deal& deal) {
  std::vector<Roll> groups = deal.groups();
  bench.random.shuffle(groups);
  // A group that does not fit yet may fit once the others are laid.
  for (std::size_t before = 0; groups.size() != before;) {
    before = groups.size();
    std::vector<Roll> waiting;
    for (const Roll& group : groups) {
      const std::vector<Tile> tiles = Joint(bench, standing).best_of(deal.grids(group));
      bench.table.put(tiles);
      if (tiles.empty()) waiting.push_back(group);
    }
    groups = std::move(waiting);
  }
  if (!groups.empty()) deal.blame(groups.front());
}

}  // namespace cubes::big
