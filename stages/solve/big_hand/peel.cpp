#include "solve/big_hand/peel.h"

#include <map>

#include "solve/big_hand/moves.h"

namespace cubes::big {
namespace {

struct Addition {
  std::vector<Tile> tiles;
  std::int64_t gain;  ///< By how much it lowers the rank that the rules count.
  int flaws;

  std::int64_t worth() const { return gain - flaws; }
};

/// For one legal grid on the table.
class Additions {
 public:
  /// `best` is the least rank so far, with the flaws of additions alone.
  Additions(SearchState& state, BestSoFar& so_far, std::int64_t& best)
      : state_(state), so_far_(so_far), best_(best) {}

  bool offer_the_best() {
    for (const Run& run : table_.runs(1)) {
      if (!grow(run, 0)) return false;
    }
    for (auto& [faces, additions] : by_faces_) {
      absl::c_stable_sort(
          additions, [](const Addition& a, const Addition& b) { return a.worth() > b.worth(); });
    }
    Roll pile;
    for (const int face : table_.pile().faces()) {
      for (int n = table_.pile().count(face); n > 0; --n) pile.add(face);
    }
    return combine(pile, 0);
  }

 private:
  std::int64_t rank() const {
    return so_far_.rank({.left_over = table_.pile().size(), .loss = table_.loss()});
  }

  /// Lays each word that the run can end as. Its new tiles then have crossings to settle.
  bool grow(const Run& run, std::size_t settled) {
    if (table_.pile().empty()) return true;
    return for_each_move(state_, run, {}, [&](const Move& move) {
      if (std::ssize(move.tiles) == table_.pile().size() && !crosses_well(state_, move)) {
        return true;
      }
      state_.work.add(8 * move.tiles.size());
      table_.put(move.tiles);
      crossings_.insert(crossings_.end(), move.tiles.size(), turned(run.step));
      const bool complete = settle(settled);
      crossings_.resize(crossings_.size() - move.tiles.size());
      table_.take_last(move.tiles.size());
      return complete && !state_.work.over();
    });
  }

  /// The run that crosses the next new tile stays as it is, or grows.
  bool settle(std::size_t next) {
    if (next == crossings_.size()) {
      record();
      return true;
    }
    const Run run = table_.run(table_.tiles()[old_tiles_ + next].cell(), crossings_[next]);
    return (!state_.reads_well(run) || settle(next + 1)) && grow(run, next + 1);
  }

  void record() {
    if (table_.pile().empty() && rank() >= best_) return;
    const std::span<const Tile> tiles = std::span(table_.tiles()).subspan(old_tiles_);
    Frame frame = frame_;
    int rare = 0;
    for (const Tile& tile : tiles) {
      frame.add(tile.cell());
      for (const Cell step : kDirections) {
        rare += static_cast<int>(state_.is_rare(table_.read(table_.run(tile.cell(), step))));
      }
    }
    const int flaws = rare + frame.beyond(0) - frame_.beyond(0);
    if (table_.pile().empty()) return offer(flaws);
    state_.work.add(100);
    by_faces_[faces_of<Roll>(tiles)].push_back(
        {{tiles.begin(), tiles.end()}, old_rank_ - rank(), flaws});
  }

  void offer(int flaws) {
    if (rank() + flaws >= best_ || state_.repeat()) return;
    best_ = rank() + flaws;
    so_far_.offer();
  }

  /// The most that these tiles can be worth.
  std::int64_t ceiling(const Roll& pile) {
    const auto [known, is_new] = ceilings_.emplace(pile, 0);
    if (!is_new) return known->second;
    for (const auto& [faces, additions] : by_faces_) {
      if (!pile.holds(faces)) continue;
      known->second =
          std::max(known->second, additions.front().worth() + ceiling(pile.without(faces)));
    }
    return known->second;
  }

  /// The pile's first tile is in one of the additions, or stays unused.
  bool combine(const Roll& pile, int flaws) {
    offer(flaws);
    if (pile.empty()) return true;
    const std::int64_t leeway = so_far_.rank({.loss = state_.switches.leeway(Bound::kAdditions)});
    for (const auto& [faces, additions] : by_faces_) {
      if (faces[0] != pile[0] || !pile.holds(faces)) continue;
      const Roll rest = pile.without(faces);
      const std::int64_t hope = rank() + flaws - ceiling(rest) - leeway;
      for (const Addition& addition : additions) {
        if (hope - addition.worth() >= best_ && !state_.switches.off(Bound::kAdditions)) break;
        if (state_.work.over() || !add(addition, rest, flaws)) return false;
      }
    }
    Roll rest = pile;
    rest.remove(pile[0]);
    return combine(rest, flaws);
  }

  /// Unless it shares a word with an earlier one: then the two are listed as one, if legal.
  bool add(const Addition& addition, const Roll& rest, int flaws) {
    state_.work.add(10 * addition.tiles.size());
    const auto is_taken = [&](const Tile& tile) { return table_.holds(tile.cell()); };
    if (absl::c_any_of(addition.tiles, is_taken)) return true;
    const std::size_t earlier = table_.tiles().size();
    table_.put(addition.tiles);
    const auto shares_a_word = [&](const Tile& tile) {
      return std::any_of(&table_.tiles()[old_tiles_], &table_.tiles()[earlier],
                         [&](const Tile& other) { return lie_in_one_run(tile, other); });
    };
    const bool complete =
        absl::c_any_of(addition.tiles, shares_a_word) || combine(rest, flaws + addition.flaws);
    table_.take_last(addition.tiles.size());
    return complete;
  }

  bool lie_in_one_run(const Tile& a, const Tile& b) const {
    if (a.row != b.row && a.column != b.column) return false;
    const Cell step = kDirections[a.row == b.row ? 0 : 1];
    return table_.run(a.cell(), step) == table_.run(b.cell(), step);
  }

  SearchState& state_;
  Tabletop& table_ = state_.table;
  BestSoFar& so_far_;
  std::int64_t& best_;
  const std::size_t old_tiles_ = table_.tiles().size();
  const std::int64_t old_rank_ = rank();
  const Frame frame_ = table_.frame();
  std::vector<Cell> crossings_;  ///< For each new tile, the direction that it was not laid in.
  std::map<Roll, std::vector<Addition>> by_faces_;
  std::map<Roll, std::int64_t> ceilings_;
};

}  // namespace

bool peel(SearchState& state, BestSoFar& so_far) {
  std::int64_t best = INT64_MAX;
  return for_each_mended(state, [&] {
    so_far.offer();
    return state.table.pile().size() <= kMostAdded &&
           Additions(state, so_far, best).offer_the_best();
  });
}

}  // namespace cubes::big
