// Looks for a good grid once the proof is stopped, since its rounds find none before the best.
#pragma once

#include <chrono>
#include <cstdint>

#include "rolls/random_throws.h"
#include "solve/core/job.h"
#include "solve/search/roll_solver.h"

namespace cubes {

/// Climbs from throw to throw, turning one die or two at a time.
class HillClimber {
 public:
  using Clock = std::chrono::steady_clock;

  explicit HillClimber(const Job& job) : job_(job) {
    for (const Die& die : job.game.dice) faces_.push_back(good_face(die));
  }

  /// Takes one step at least. The answer has at most one play, and proves nothing.
  const Answer& climb_for(Clock::duration time) {
    const Clock::time_point end = Clock::now() + time;
    do step();
    while (Clock::now() < end);
    return best_;
  }

 private:
  /// Gives up on a hard roll after a fixed, small amount of work.
  void step() {
    constexpr int kPatience = 20;
    Word faces = faces_;
    for (int turns = 1 + draw(2); turns > 0; --turns) {
      const int die = draw(faces.size());
      faces[die] = good_face(job_.game.dice[die]);
    }
    if (best_.score && faces == faces_) return;
    int asked = 0;
    const Answer found = solver_.solve(
        Roll(faces), {.should_stop = [&] { return ++asked > kPatience; }, .at_least = best_.score});
    if (found.score < best_.score) return;
    faces_ = faces;
    best_ = found;
  }

  int draw(std::size_t choices) { return static_cast<int>(split_mix(0, draws_++) % choices); }

  /// The more valuable of two at random.
  Letter good_face(const Die& die) {
    const Letter one = die[draw(die.size())];
    const Letter other = die[draw(die.size())];
    return job_.game.values[other] > job_.game.values[one] ? other : one;
  }

  const Job& job_;
  RollSolver solver_{job_.game, job_.trie, job_.switches};
  std::uint64_t draws_ = 0;
  Word faces_;  ///< Of each die.
  Answer best_;
};

}  // namespace cubes
