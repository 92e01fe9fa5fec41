#include "solve/big_hands/group_layer.h"

#include "solve/big_hands/join.h"
#include "solve/big_hands/tune.h"

namespace cubes::big {

GroupLayer::GroupLayer(Workbench& bench, Standing& standing, RollSolver& solver, const Pile& tiles)
    : bench_(bench),
      standing_(standing),
      deal_(bench, solver, tiles, standing.point()),
      base_(bench.table.tiles()),
      base_loss_(bench.table.loss()) {
  for (const int face : tiles.faces()) {
    base_loss_ -= kUnusedFactor * tiles.count(face) * bench.game.values[face];
  }
}

/// A join may cross a single or two, so a deal that loses a little more than the best grid can
/// still beat it. Such long shots get at most half the work.
bool GroupLayer::is_worth_joining() {
  const int loss = base_loss_ + deal_.loss();
  if (loss <= standing_.least.loss || !standing_.best()) return true;
  return bench_.work.done() >= next_join_ &&
         loss <= standing_.best()->loss + TUNE(hope, 2) * standing_.point();
}

void GroupLayer::improve(Aim aim) {
  Work& work = bench_.work;
  for (bool is_new = true; !standing_.meets(aim) && !work.over(); is_new = deal_.change()) {
    if (!is_new || !is_worth_joining()) continue;
    const std::uint64_t start = work.done();
    bench_.table.reset(base_);
    join(bench_, standing_, deal_);
    WordLayer(bench_, standing_).fill();
    next_join_ = work.done() + (work.done() - start) * TUNE(rest, 4) / 4;
  }
}

}  // namespace cubes::big
