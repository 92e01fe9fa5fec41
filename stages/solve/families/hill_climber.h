// Looks for good grids while the proof works down from the ceiling, so that a search that is
// stopped has a grid to show, and no round aims lower than it must.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rolls/random_throws.h"
#include "solve/core/job.h"
#include "solve/search/roll_solver.h"

namespace cubes {

/// Climbs from throw to throw, turning one die or two at a time.
class HillClimber {
 public:
  explicit HillClimber(const Job& job) : job_(job), solver_(job.game, job.trie, job.switches) {
    const auto cheaper = [&](Letter a, Letter b) {
      return job.game.values[a] < job.game.values[b];
    };
    for (const Die& die : job.game.dice) {
      faces_.push_back(*std::max_element(die.begin(), die.end(), cheaper));
    }
  }

  /// Has at most one play, and proves nothing.
  const Answer& best() const { return best_; }

  void climb(std::size_t steps) {
    for (; steps > 0 && !is_due(job_.should_stop); --steps) {
      Word faces = faces_;
      for (int turn = 0; turn < 2 && draws_ > 0; ++turn) {
        const int die = draw(faces.size());
        faces[die] = job_.game.dice[die][draw(job_.game.dice[die].size())];
      }
      ++draws_;
      const Answer found = glance(Roll(faces));
      if (!found.score || found.score < best_.score) continue;
      faces_ = faces;
      best_ = found;
    }
  }

 private:
  int draw(std::size_t choices) { return static_cast<int>(split_mix(0, draws_++) % choices); }

  /// Gives up on a hard roll after a fixed amount of work.
  Answer glance(const Roll& roll) {
    constexpr int kPatience = 200;
    int asked = 0;
    return solver_.solve(
        roll, {.should_stop = [&] { return ++asked > kPatience; }, .at_least = best_.score});
  }

  const Job& job_;
  RollSolver solver_;
  Word faces_;  ///< Of each die.
  Answer best_;
  std::uint64_t draws_ = 0;
};

}  // namespace cubes
