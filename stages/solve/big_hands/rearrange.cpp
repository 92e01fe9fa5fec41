#include "solve/big_hands/rearrange.h"

#include "solve/big_hands/bounds.h"
#include "solve/big_hands/ruin.h"
#include "solve/big_hands/word_layer.h"

namespace cubes::big {

/// The search drifts ever further from the kept grid, so it starts again from there, each time with
/// a little more work.
Grid rearrange(Workbench& bench, const Hand& hand, const Grid& keep, bool must_move) {
  Standing standing(bench, hand, {.keep = keep, .use_all = true, .may_move = true});
  HandBounds(bench, hand, standing.least).look();
  if (standing.least.left_over > 0) return {};
  standing.least.moved = static_cast<int>(must_move);
  WordLayer layer(bench, standing);
  for (std::uint64_t steps = 500 * hand.size(); !standing.meets(Aim::kBound) && !bench.work.over();
       steps += steps / 16) {
    bench.table.reset(keep.tiles());
    ruin(bench, standing, {}, kMaxTiles, bench.table.runs(2));
    bench.work.share(steps, [&] { layer.improve(Aim::kBound); });
  }
  return standing.best() && standing.best()->left_over == 0 ? standing.best_grid() : Grid();
}

}  // namespace cubes::big
