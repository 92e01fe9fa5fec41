// Looks for bad rolls between the rounds of their proof, which find few before the worst. So a
// search that is stopped has one to show.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "solve/core/job.h"
#include "solve/jobs/climbing/dice_turner.h"
#include "solve/search/roll_solver.h"

namespace cubes {

/// A roll is bad if its tiles are cheap, or if they are awkward, and one kind does not lead to the
/// other. So there are two climbers, one from a throw of each kind.
class BadRolls {
 public:
  /// Gets each roll that is solved, with its proved answer.
  using Offer = std::function<void(const Roll&, const Answer&)>;

  BadRolls(const Job& job, Offer offer) : job_(job), offer_(std::move(offer)) {
    move_to(cheapest_throw(), climbers_.emplace_back());
    move_to(awkward_throw(), climbers_.emplace_back());
  }

  /// Each climber tries throws near its own, and goes on from any that is no better. They pause
  /// once they have done this much work in all.
  void climb(std::uint64_t most_nodes) {
    constexpr int kNodesPerSetUp = 300;
    while (nodes_ + kNodesPerSetUp * steps_ < most_nodes && !is_due(job_.should_stop)) {
      ++steps_;
      for (Climber& climber : climbers_) {
        if (!climber.score) continue;  // it has no solution, and none is worse
        const Word next = turner_.near(climber.faces);
        const int better = *climber.score + 1;
        if (!solve(next, better).score) move_to(next, climber);
      }
    }
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Climber {
    Word faces;
    std::optional<int> score;
  };

  Word cheapest_throw() const {
    const Values& values = job_.game.values;
    Word faces;
    for (const Die& die : job_.game.dice) {
      faces.push_back(*std::min_element(die.begin(), die.end(),
                                        [&](Letter a, Letter b) { return values[a] < values[b]; }));
    }
    return faces;
  }

  /// Each die in turn shows the face that is worst with those before it.
  Word awkward_throw() {
    Word faces;
    for (const Die& die : job_.game.dice) {
      std::set<std::pair<std::optional<int>, Letter>> by_score;
      for (const Letter face : std::set(die.begin(), die.end())) {
        faces.push_back(face);
        by_score.emplace(solve(faces).score, face);
        faces.pop_back();
      }
      faces.push_back(by_score.begin()->second);
    }
    return faces;
  }

  void move_to(const Word& faces, Climber& climber) {
    const Answer answer = solve(faces);
    if (!answer.proved) return;
    climber = {faces, answer.score};
    offer_(Roll(faces), answer);
  }

  /// The optimum; or, given `enough`, any grid that scores at least that.
  Answer solve(const Word& faces, std::optional<int> enough = {}) {
    if (is_due(job_.should_stop)) return {};
    Answer answer = solver_.solve(
        Roll(faces), {.should_stop = job_.should_stop, .at_least = enough, .at_most = enough});
    nodes_ += answer.nodes;
    return answer;
  }

  const Job& job_;
  const Offer offer_;
  RollSolver solver_{job_.game, job_.trie, job_.switches};
  DiceTurner turner_{job_.game, 1};
  std::uint64_t nodes_ = 0;
  std::uint64_t steps_ = 0;
  std::vector<Climber> climbers_;
};

}  // namespace cubes
