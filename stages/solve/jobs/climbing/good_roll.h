// Looks for a good grid once a proof is stopped, since its rounds find few before the best.
#pragma once

#include <algorithm>
#include <chrono>

#include "solve/core/job.h"
#include "solve/jobs/climbing/dice_turner.h"
#include "solve/search/roll_solver.h"

namespace cubes {

using ClimbClock = std::chrono::steady_clock;

/// Hill climbing over throws. The longer the proof has run since its `start`, the more a good grid
/// is worth, up to what a stop may be delayed by. The answer has at most one play, and proves
/// nothing.
inline Answer climb_to_a_good_roll(const Job& job, ClimbClock::time_point start) {
  using namespace std::chrono_literals;
  const ClimbClock::time_point now = ClimbClock::now();
  const ClimbClock::time_point end = now + std::min<ClimbClock::duration>((now - start) / 3, 300ms);
  RollSolver solver(job.game, job.trie, job.switches);
  DiceTurner turner(job.game, 2);
  Word faces;
  Answer best;
  do {
    constexpr int kPatience = 20;  // checks; a hard roll is given up
    const Word next = best.score ? turner.near(faces) : turner.fresh();
    if (next == faces) continue;
    int asked = 0;
    const Answer found = solver.solve(
        Roll(next), {.should_stop = [&] { return ++asked > kPatience; }, .at_least = best.score});
    if (found.score < best.score) continue;
    faces = next;
    best = found;
  } while (ClimbClock::now() < end);
  return best;
}

}  // namespace cubes
