// Hill climbing over throws, so that a search that is stopped has a roll to show.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include "rolls/random_throws.h"
#include "solve/roll/roll_solver.h"

namespace cubes {

// Throws for hill climbing: dice turned at random, the same way on every run.

/// A throw is a Word with each die's face.
class DiceTurner {
 public:
  /// Each new face is the most valuable of `draws` at random.
  DiceTurner(const Game& game, int draws) : game_(game), draws_(draws) {}

  /// With one die turned, or two.
  Word near(Word faces) {
    for (int turns = 1 + draw(2); turns > 0; --turns) {
      const int die = draw(faces.size());
      faces[die] = new_face(game_.dice[die]);
    }
    return faces;
  }

  /// A new throw, with as many letters of the required words as one try finds dice for.
  Word fresh() {
    Word faces;
    for (const Die& die : game_.dice) faces.push_back(new_face(die));
    unsigned taken = 0;
    for (const Word& word : game_.rules.required) {
      for (const Letter letter : word) {
        const int first = draw(faces.size());
        for (int i = 0; i < faces.size(); ++i) {
          const int number = (first + i) % faces.size();
          const Die& die = game_.dice[number];
          if (has(taken, number) || absl::c_count(die, letter) == 0) continue;
          faces[number] = letter;
          taken |= bit(number);
          break;
        }
      }
    }
    return faces;
  }

 private:
  int draw(std::size_t choices) { return static_cast<int>(split_mix(0, drawn_++) % choices); }

  Letter new_face(const Die& die) {
    Letter best = die[draw(die.size())];
    for (int i = 1; i < draws_; ++i) {
      const Letter other = die[draw(die.size())];
      if (game_.values[other] > game_.values[best]) best = other;
    }
    return best;
  }

  const Game& game_;
  int draws_;
  std::uint64_t drawn_ = 0;
};

// Looks for a good grid once a proof is stopped, since its rounds find few before the best.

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
