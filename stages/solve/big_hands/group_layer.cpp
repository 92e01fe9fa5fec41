#include "solve/big_hands/group_layer.h"

#include "solve/big_hands/join.h"

namespace cubes::big {

GroupLayer::GroupLayer(Workbench& bench, Standing& standing, RollSolver& solver, const Pile& tiles)
    : bench_(bench),
      standing_(standing),
      deal_(bench, solver, tiles, standing.point()),
      base_(bench.table.tiles()),
      base_loss_(bench.table.loss() - kUnusedFactor * tiles.value(bench.game.values)) {}

/// Joins and words may cross some singles, so what loses a little more than the best grid can still
/// beat it.
bool GroupLayer::is_promising(int loss) const {
  if (!standing_.best()) return true;
  return loss <= standing_.best()->loss + (standing_.is_far_off() ? 6 : 2) * standing_.point();
}

/// A deal that meets the bound is always joined. Others get at most half the work.
void GroupLayer::improve(Aim aim) {
  Work& work = bench_.work;
  if (aim == Aim::kPerfect && bench_.familiar != nullptr) deal_.mind_rare_words();
  for (bool is_new = true; !standing_.meets(aim) && !work.over(); is_new = deal_.change()) {
    if (!is_new) continue;
    const int loss = base_loss_ + deal_.loss();
    if (loss > standing_.least.loss && (work.done() < next_join_ || !is_promising(loss))) continue;
    const std::uint64_t start = work.done();
    bench_.table.reset(base_);
    join(bench_, standing_, deal_);
    WordLayer words(bench_, standing_);
    if (is_promising(words.fill().loss) && standing_.is_far_off() && loss > standing_.least.loss) {
      work.share(2 * (work.done() - start), [&] { words.improve(aim); });
    }
    next_join_ = work.done() + (work.done() - start);
  }
}

}  // namespace cubes::big
