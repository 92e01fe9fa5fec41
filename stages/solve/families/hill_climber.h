// Looks for good grids while the proof works down from the ceiling, so that a search that is
// stopped has one to show. Nothing else depends on what it finds, so it may go by the clock.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "rolls/random_throws.h"
#include "solve/core/job.h"
#include "solve/search/roll_solver.h"

namespace cubes {

/// Climbs from throw to throw, turning one die or two at a time.
class HillClimber {
 public:
  explicit HillClimber(const Job& job) : job_(job) {
    for (const Die& die : job.game.dice) faces_.push_back(good_face(die));
  }

  /// Has at most one play, and proves nothing.
  const Answer& best() const { return best_; }

  /// Takes its share of the time since its making: none of a quick proof's, then enough for a good
  /// grid within the first second, and after that a twentieth.
  void take_turn() {
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    if (now - start_ < 650ms) return;
    const Clock::time_point end = now + 250ms + (now - start_) / 20 - spent_;
    while (Clock::now() < end && !is_due(job_.should_stop)) step();
    spent_ += Clock::now() - now;
  }

  /// Gives up on a hard roll after a fixed, small amount of work.
  void step() {
    constexpr int kPatience = 20;
    if (!solver_) solver_.emplace(job_.game, job_.trie, job_.switches);
    Word faces = faces_;
    for (int turns = 1 + draw(2); turns > 0; --turns) {
      const int die = draw(faces.size());
      faces[die] = good_face(job_.game.dice[die]);
    }
    if (best_.score && faces == faces_) return;
    int asked = 0;
    const Answer found = solver_->solve(
        Roll(faces), {.should_stop = [&] { return ++asked > kPatience; }, .at_least = best_.score});
    if (found.score < best_.score) return;
    faces_ = faces;
    best_ = found;
  }

 private:
  using Clock = std::chrono::steady_clock;

  int draw(std::size_t choices) { return static_cast<int>(split_mix(0, draws_++) % choices); }

  /// The more valuable of two at random.
  Letter good_face(const Die& die) {
    const Letter one = die[draw(die.size())];
    const Letter other = die[draw(die.size())];
    return job_.game.values[other] > job_.game.values[one] ? other : one;
  }

  const Job& job_;
  const Clock::time_point start_ = Clock::now();
  Clock::duration spent_{};
  std::optional<RollSolver> solver_;
  std::uint64_t draws_ = 0;
  Word faces_;  ///< Of each die.
  Answer best_;
};

}  // namespace cubes
