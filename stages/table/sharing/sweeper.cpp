#include "table/sharing/sweeper.h"

#include <absl/container/inlined_vector.h>

#include "rolls/random_throws.h"
#include "solve/whole_game/families/unmerge.h"

namespace cubes {
namespace {

/// Gives each true grid to the rolls of the family that hold its tiles.
class GridAssigner {
 public:
  GridAssigner(std::span<const std::uint32_t> family, const Merging& merging, Spreader& grids)
      : merging_(merging), grids_(grids) {
    for (int letter = 0; letter <= kMaxAlphabet; ++letter) keys_[letter] = split_mix(0, letter);
    for (const std::uint32_t roll : family) {
      std::uint64_t key = 0;
      for (const Letter tile : grids.roll(roll)) key += keys_[tile];
      rolls_[key].push_back(roll);
    }
  }

  /// `unused` are merged tiles, and may stand for any true ones. `key` is of those chosen so far.
  void assign(const std::vector<Tile>& tiles, int loss, Letters unused, std::uint64_t key = 0) {
    for (int letter = 0; letter <= kMaxAlphabet && !unused.empty(); ++letter) {
      if (merging_(letter) == unused.front())
        assign(tiles, loss, unused.subspan(1), key + keys_[letter]);
    }
    if (!unused.empty()) return;
    for (const Tile& tile : tiles) key += keys_[tile.face()];
    // A key is a hash, so it only says which rolls to look at.
    const auto found = rolls_.find(key);
    if (found == rolls_.end()) return;
    for (const std::uint32_t roll : found->second) {
      if (loss < grids_.loss(roll) && grids_.roll(roll).holds(faces_of<Roll>(tiles)))
        grids_.add(roll, Grid(tiles), loss);
    }
  }

 private:
  const Merging& merging_;
  Spreader& grids_;
  PerLetter<std::uint64_t> keys_{};
  absl::flat_hash_map<std::uint64_t, absl::InlinedVector<std::uint32_t, 1>> rolls_;
};

}  // namespace

Sweeper::Outcome Sweeper::run(const Sweep& sweep, Spreader& grids) {
  const Roll merged = words_.merging(grids.roll(sweep.family.front()));
  GridAssigner assigner(sweep.family, words_.merging, grids);
  std::uint64_t fillings = 0;
  const auto work = [&] { return solver_.nodes() + fillings / 4 + kSetUpWork; };
  const auto stopped = [&] { return work() > sweep.most_work || is_due(sweep.should_stop); };

  bool going = true;
  const auto viable = [&](const std::vector<Tile>& /*tiles*/, unsigned /*chosen*/) {
    if (++fillings % 1024 == 0) going = !stopped();
    return going;
  };

  solver_.load(merged);
  solver_.admit(solver_.longest_word(solver_.rack().all(), sweep.allowance));
  Selections::visit(solver_, sweep.allowance, [&](Subrack selection, int penalty) {
    const Roll unused = solver_.rack().faces(solver_.rack().all() - selection);
    const auto visit = [&](const Grid& grid, int loss) {
      const auto assign = [&](const std::vector<Tile>& tiles) {
        assigner.assign(tiles, penalty + loss, unused);
        return true;
      };
      unmerge(grid, words_.merged, words_.game.rules, {viable, assign});
      return sweep.allowance - penalty;
    };
    solver_.lay(
        {selection, sweep.allowance - penalty, visit, stopped, words_.merged.true_letters()});
    return !stopped();
  });
  return {!stopped(), work()};
}

}  // namespace cubes
