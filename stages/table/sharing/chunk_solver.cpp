#include "table/sharing/chunk_solver.h"

#include <cmath>
#include <queue>

#include "solve/roll/roll_solver.h"
#include "table/sharing/sweeper.h"

namespace cubes {
namespace {

class ChunkSolver {
 public:
  ChunkSolver(const SharedWords& words, std::span<const Roll> rolls, std::span<Optimum> optima,
              const StopCheck& should_stop, const Switches& switches)
      : words_(words),
        rolls_(rolls),
        optima_(optima),
        should_stop_(should_stop),
        sweeps_(!switches.off(Bound::kSweeper)),
        solver_(words.game, words.trie, switches) {}

  std::uint64_t run() {
    for (std::uint32_t roll = 0; roll < rolls_.size(); ++roll) {
      if (loss(roll) == kNoGrid) prove(roll);
    }
    if (sweeps_) {
      for (const auto& [merged, family] : families()) sweep(family);
    }
    prove_the_worst_first();
    return work_;
  }

 private:
  using Family = std::vector<std::uint32_t>;

  bool is_unsolved(std::uint32_t roll) const { return !optima_[roll].known(); }
  /// The loss of the roll's optimum, or else of its best grid so far; kNoGrid if it has none.
  int loss(std::uint32_t roll) const {
    return is_unsolved(roll) ? grids_.loss(roll) : optima_[roll].loss().value_or(kNoGrid);
  }

  /// Call this once it is proved that no grid of the roll loses less.
  void set_optimum(std::uint32_t roll, int loss) {
    optima_[roll] = loss == kNoGrid ? Optimum::no_solution() : Optimum::losing(loss);
  }

  /// Spreads the new grids. A roll that gets one with no loss is solved.
  void spread() {
    while (const std::optional<std::uint32_t> roll = grids_.step()) {
      if (grids_.loss(*roll) == 0) set_optimum(*roll, 0);
      if (is_due(should_stop_)) return;
    }
  }

  /// The optima of the solved rolls that differ from this one by a tile.
  Neighbourhood around(std::uint32_t roll) const {
    Neighbourhood known{{}, words_.gaps.stand_ins()};
    for (const Letter out : Members(neighbours_.tiles_of(roll))) {
      const Neighbours::Group& group = neighbours_.of(roll, out);
      for (const Letter in : Members(group.tiles)) {
        const std::uint32_t other = neighbours_.with(group, in);
        if (!is_unsolved(other)) known.neighbours.push_back({out, in, loss(other)});
      }
    }
    return known;
  }

  std::map<Roll, Family> families() const {
    std::map<Roll, Family> families;
    for (std::uint32_t roll = 0; roll < rolls_.size(); ++roll) {
      families[words_.merging(rolls_[roll])].push_back(roll);
    }
    return families;
  }

  /// If a sweep finds every grid with loss <= A, then a roll whose best known grid has
  /// loss <= A + 1 is solved. A is raised for as long as that seems to pay.
  void sweep(const Family& family) {
    const double proof = prove_a_sample(family);
    double last = 0;
    for (int allowance = 0; !is_due(should_stop_); ++allowance) {
      const auto work_limit = work_limit_for_sweep(family, allowance, proof, last);
      if (!work_limit) return;
      const auto [complete, work] =
          sweeper_.run({family, allowance, *work_limit, should_stop_}, grids_);
      work_ += work;
      last = static_cast<double>(work);
      spread();
      if (!complete) return;
      for (const std::uint32_t roll : family) {
        if (loss(roll) <= allowance + 1) set_optimum(roll, loss(roll));
      }
    }
  }

  /// The most work that the next sweep may take; none if it is not worth trying. `proof` is the
  /// work of solving one roll alone, and `last` that of the sweep whose allowance was one less.
  /// This guess decides speed, never an answer. Work is counted in nodes, so it is the same on
  /// every machine.
  std::optional<std::uint64_t> work_limit_for_sweep(const Family& family, int allowance,
                                                    double proof, double last) const {
    constexpr double kGrowth = 2.5;       // of a sweep's work, from one allowance to the next
    constexpr double kPerEasyRoll = 1e3;  // a roll with a grid within the allowance has many
    constexpr double kLeast = 5e3;
    constexpr double kMost = 1e7;  // a few seconds, so that a killed run loses little
    double saved = 0;
    double easy = 0;
    for (const std::uint32_t roll : family) {
      // A roll with a greater loss may have a better grid, or be solved by a later sweep.
      const int beyond = std::clamp(loss(roll) - allowance - 1, 0, 3);
      if (is_unsolved(roll) && loss(roll) != kNoGrid) saved += proof * std::pow(0.2, beyond);
      if (loss(roll) <= allowance) ++easy;
    }
    const double expected = std::max({kGrowth * last, kPerEasyRoll * easy, kLeast});
    if (expected > std::min(saved / 2, kMost)) return std::nullopt;
    return static_cast<std::uint64_t>(std::min(saved, 2 * kMost));
  }

  /// Solves a few of the family's unsolved rolls, and returns the mean work for one.
  double prove_a_sample(Family family) {
    constexpr std::size_t kSample = 8;
    std::erase_if(family, [&](std::uint32_t roll) { return !is_unsolved(roll); });
    const std::uint64_t before = work_;
    double count = 0;
    for (std::size_t i = 0; i < family.size(); i += family.size() / kSample + 1, ++count) {
      prove(family[i]);
    }
    return static_cast<double>(work_ - before) / std::max(count, 1.0);
  }

  void prove_the_worst_first() {
    std::priority_queue<std::pair<int, std::uint32_t>> worst;
    for (std::uint32_t roll = 0; roll < rolls_.size(); ++roll) {
      if (is_unsolved(roll)) worst.emplace(loss(roll), roll);
    }
    while (!worst.empty()) {
      const auto [queued, roll] = worst.top();
      worst.pop();
      if (loss(roll) < queued) {
        worst.emplace(loss(roll), roll);
      } else {
        prove(roll);
      }
    }
  }

  /// Solves the roll, by searching only for grids that beat its best known one.
  void prove(std::uint32_t roll) {
    if (!is_unsolved(roll) || is_due(should_stop_)) return;
    const int ceiling = 2 * value_of(rolls_[roll], words_.game.values);
    const int known_loss = loss(roll);
    const Neighbourhood known = around(roll);
    Question question{.should_stop = should_stop_, .known = &known};
    if (known_loss != kNoGrid) question.at_least = ceiling - known_loss + 1;
    const Answer answer = solver_.solve(rolls_[roll], question);
    work_ += answer.nodes + Sweeper::kSetUpWork;
    if (answer.stopped) return;
    set_optimum(roll, answer.score ? ceiling - *answer.score : known_loss);
    if (!answer.score) return;
    grids_.add(roll, answer.shown_grid(), loss(roll));
    spread();
  }

  const SharedWords& words_;
  std::span<const Roll> rolls_;
  std::span<Optimum> optima_;
  const StopCheck& should_stop_;
  bool sweeps_;
  RollSolver solver_;
  Sweeper sweeper_{words_};
  Neighbours neighbours_{rolls_};
  Spreader grids_{words_.game, words_.gaps, rolls_, neighbours_};
  std::uint64_t work_ = 0;
};

}  // namespace

std::uint64_t solve_together(const SharedWords& words, std::span<const Roll> rolls,
                             std::span<Optimum> optima, const StopCheck& should_stop,
                             const Switches& switches) {
  return ChunkSolver(words, rolls, optima, should_stop, switches).run();
}

}  // namespace cubes
