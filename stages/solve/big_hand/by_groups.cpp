#include "solve/big_hand/by_groups.h"

namespace cubes::big {
namespace {

// Pushing the grids of a deal together.

/// Finds the best place for one group.
class Joint {
 public:
  Joint(SearchState& state, const BestSoFar& so_far) : state_(state), so_far_(so_far) {}

  /// The tiles in their places; none if no grid fits.
  std::vector<Tile> best_of(const std::vector<Grid>& grids) {
    for (const Grid& grid : grids) {
      if (found_ >= kEnough || state_.work.over()) break;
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
    for (const Tile& first : piece.tiles()) {
      for (const Cell step : kDirections) {
        if (piece.at(first.cell() - step) != nullptr) continue;
        Run own{first.cell(), step};
        LongWord letters;
        for (; piece.at(own[own.length]) != nullptr; ++own.length) {
          letters.push_back(piece.at(own[own.length])->letter);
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
    state_.work.add(2);
    if (absl::c_any_of(piece.tiles(),
                       [&](const Tile& tile) { return table_.holds(tile.cell() + shift); })) {
      return;
    }
    const Letters laid = table_.read(run);
    word_.assign(laid.begin(), laid.end());
    word_.insert(behind ? word_.end() : word_.begin(), own.begin(), own.end());
    if (state_.words.accepts(word_)) consider(piece, shift);
  }

  void consider(const Grid& piece, Cell shift) {
    std::vector<Tile> tiles = piece.tiles();
    for (Tile& tile : tiles) {
      tile.row += shift.row;
      tile.column += shift.column;
    }
    state_.work.add(10 * tiles.size());
    table_.put(tiles);
    const auto reads_well = [&](const Tile& tile) {
      return state_.reads_well(tile, kDirections[0]) && state_.reads_well(tile, kDirections[1]);
    };
    if (absl::c_all_of(tiles, reads_well) && !state_.repeat()) {
      ++found_;
      const Frame frame = table_.frame();
      const std::pair rank(so_far_.rank(so_far_.faults()),
                           frame.beyond(0) + frame.beyond(so_far_.compact_side() * 2 / 3));
      if (best_.empty() || rank < best_rank_) {
        best_ = tiles;
        best_rank_ = rank;
      }
    }
    table_.take_last(tiles.size());
  }

  SearchState& state_;
  Tabletop& table_ = state_.table;
  const BestSoFar& so_far_;
  const std::vector<Run> runs_ = table_.runs(1);
  LongWord word_;
  int found_ = 0;
  std::vector<Tile> best_;
  std::pair<std::int64_t, int> best_rank_;
};

/// Shifts a grid of each group against the table's grid, which is legal or empty, until all that
/// touches makes words: AT meets OM in ATOM. That never adds a loss. A group that fits nowhere
/// stays in the pile.
void join(SearchState& state, const BestSoFar& so_far, Deal& deal) {
  std::vector<Roll> groups = deal.groups();
  state.random.shuffle(groups);
  // A group that does not fit yet may fit once the others are laid.
  for (std::size_t before = 0; groups.size() != before;) {
    before = groups.size();
    std::vector<Roll> waiting;
    for (const Roll& group : groups) {
      const std::vector<Tile> tiles = Joint(state, so_far).best_of(deal.grids(group));
      state.table.put(tiles);
      if (tiles.empty()) waiting.push_back(group);
    }
    groups = std::move(waiting);
  }
  if (!groups.empty()) deal.blame(groups.front());
}

}  // namespace

ByGroups::ByGroups(SearchState& state, BestSoFar& so_far, RollSolver& solver, const Pile& tiles)
    : state_(state),
      so_far_(so_far),
      deal_(state, solver, tiles, so_far.point()),
      base_(state.table.tiles()),
      base_loss_(state.table.loss() - kUnusedFactor * tiles.value(state.game.values)) {}

/// Joins and words may cross some singles, so what loses a little more than the best grid can still
/// beat it.
bool ByGroups::is_promising(int loss) const {
  if (!so_far_.best()) return true;
  return loss <= so_far_.best()->loss + (so_far_.is_far_off() ? 6 : 2) * so_far_.point();
}

/// A deal that meets the bound is always joined. Others get at most half the work.
void ByGroups::improve(Aim aim) {
  Work& work = state_.work;
  if (aim == Aim::kPerfect && state_.rarity) deal_.mind_rare_words();
  for (bool is_new = true; !so_far_.meets(aim) && !work.over(); is_new = deal_.change()) {
    if (!is_new) continue;
    const int loss = base_loss_ + deal_.loss();
    if (loss > so_far_.least.loss && (work.done() < next_join_ || !is_promising(loss))) continue;
    const std::uint64_t start = work.done();
    state_.table.reset(base_);
    join(state_, so_far_, deal_);
    ByWords words(state_, so_far_);
    if (is_promising(words.fill().loss) && so_far_.is_far_off() && loss > so_far_.least.loss) {
      work.share(2 * (work.done() - start), [&] { words.improve(aim); });
    }
    next_join_ = work.done() + (work.done() - start);
  }
}

}  // namespace cubes::big
