#include "table/sharing/chunk_solver.h"

#include <cmath>
#include <queue>

namespace cubes {

// What is known of each roll of a chunk: its optimum, or else its best grid so far.

class ChunkState {
 public:
  ChunkState(const Game& game, const Gaps& gaps, std::span<const Roll> rolls,
             std::span<Optimum> optima)
      : gaps_(gaps), optima_(optima), neighbours_(rolls), grids_(game, gaps, rolls, neighbours_) {}

  Spreader& grids() { return grids_; }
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
  void spread(const StopCheck& should_stop) {
    while (const std::optional<std::uint32_t> roll = grids_.step()) {
      if (grids_.loss(*roll) == 0) set_optimum(*roll, 0);
      if (is_due(should_stop)) return;
    }
  }

  /// The optima of the solved rolls that differ from this one by a tile.
  Neighbourhood around(std::uint32_t roll) const {
    Neighbourhood known{{}, gaps_.stand_ins()};
    for (const Letter out : Members(neighbours_.tiles_of(roll))) {
      const Neighbours::Group& group = neighbours_.of(roll, out);
      for (const Letter in : Members(group.tiles)) {
        const std::uint32_t other = neighbours_.with(group, in);
        if (!is_unsolved(other)) known.neighbours.push_back({out, in, loss(other)});
      }
    }
    return known;
  }

 private:
  const Gaps& gaps_;
  std::span<Optimum> optima_;
  Neighbours neighbours_;
  Spreader grids_;
};

// Guesses whether sweeping a family is less work than proving its rolls one by one. It decides
// speed, never an answer. Work is counted in nodes, so the choices are the same on every machine.

/// The most work that the next sweep may take; none if it is not worth trying. `proof` is the work
/// of solving one roll alone, and `last` that of the sweep whose allowance was one less.
inline std::optional<std::uint64_t> work_limit_for_sweep(std::span<const std::uint32_t> family,
                                                         const ChunkState& state, int allowance,
                                                         double proof, double last) {
  constexpr double kGrowth = 2.5;       // of a sweep's work, from one allowance to the next
  constexpr double kPerEasyRoll = 1e3;  // a roll with a grid within the allowance has many
  constexpr double kLeast = 5e3;
  constexpr double kMost = 1e7;  // a few seconds, so that a killed run loses little
  double saved = 0;
  double easy = 0;
  for (const std::uint32_t roll : family) {
    // A roll with a greater loss may have a better grid, or be solved by a later sweep.
    const int beyond = std::clamp(state.loss(roll) - allowance - 1, 0, 3);
    if (state.is_unsolved(roll) && state.loss(roll) != kNoGrid)
      saved += proof * std::pow(0.2, beyond);
    if (state.loss(roll) <= allowance) ++easy;
  }
  const double expected = std::max({kGrowth * last, kPerEasyRoll * easy, kLeast});
  if (expected > std::min(saved / 2, kMost)) return std::nullopt;
  return static_cast<std::uint64_t>(std::min(saved, 2 * kMost));
}

class ChunkSolver::Search {
 public:
  Search(ChunkSolver& owner, std::span<const Roll> rolls, std::span<Optimum> optima,
         const StopCheck& should_stop)
      : owner_(owner),
        rolls_(rolls),
        should_stop_(should_stop),
        state_(owner.game_, owner.words_.gaps, rolls, optima) {}

  std::uint64_t run() {
    for (std::uint32_t roll = 0; roll < rolls_.size(); ++roll) {
      if (state_.loss(roll) == kNoGrid) prove(roll);
    }
    if (owner_.sweeps_) {
      for (const auto& [merged, family] : families()) sweep(family);
    }
    prove_the_worst_first();
    return work_;
  }

 private:
  using Family = std::vector<std::uint32_t>;

  std::map<Roll, Family> families() const {
    std::map<Roll, Family> families;
    for (std::uint32_t roll = 0; roll < rolls_.size(); ++roll) {
      families[owner_.words_.merging(rolls_[roll])].push_back(roll);
    }
    return families;
  }

  /// If a sweep finds every grid with loss <= A, then a roll whose best known grid has
  /// loss <= A + 1 is solved. A is raised for as long as that seems to pay.
  void sweep(const Family& family) {
    const double proof = prove_a_sample(family);
    double last = 0;
    for (int allowance = 0; !is_due(should_stop_); ++allowance) {
      const auto work_limit = work_limit_for_sweep(family, state_, allowance, proof, last);
      if (!work_limit) return;
      const auto [complete, work] =
          owner_.sweeper_.run({family, allowance, *work_limit, should_stop_}, state_.grids());
      work_ += work;
      last = static_cast<double>(work);
      state_.spread(should_stop_);
      if (!complete) return;
      for (const std::uint32_t roll : family) {
        if (state_.loss(roll) <= allowance + 1) state_.set_optimum(roll, state_.loss(roll));
      }
    }
  }

  /// Solves a few of the family's unsolved rolls, and returns the mean work for one.
  double prove_a_sample(Family family) {
    constexpr std::size_t kSample = 8;
    std::erase_if(family, [&](std::uint32_t roll) { return !state_.is_unsolved(roll); });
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
      if (state_.is_unsolved(roll)) worst.emplace(state_.loss(roll), roll);
    }
    while (!worst.empty()) {
      const auto [queued, roll] = worst.top();
      worst.pop();
      if (state_.loss(roll) < queued) {
        worst.emplace(state_.loss(roll), roll);
      } else {
        prove(roll);
      }
    }
  }

  /// Solves the roll, by searching only for grids that beat its best known one.
  void prove(std::uint32_t roll) {
    if (!state_.is_unsolved(roll) || is_due(should_stop_)) return;
    const int ceiling = 2 * value_of(rolls_[roll], owner_.game_.values);
    const int loss = state_.loss(roll);
    const Neighbourhood known = state_.around(roll);
    Question question{.should_stop = should_stop_, .known = &known};
    if (loss != kNoGrid) question.at_least = ceiling - loss + 1;
    const Answer answer = owner_.solver_.solve(rolls_[roll], question);
    work_ += answer.nodes + Sweeper::kSetUpWork;
    if (answer.stopped) return;
    state_.set_optimum(roll, answer.score ? ceiling - *answer.score : loss);
    if (!answer.score) return;
    state_.grids().add(roll, answer.shown_grid(), state_.loss(roll));
    state_.spread(should_stop_);
  }

  ChunkSolver& owner_;
  std::span<const Roll> rolls_;
  const StopCheck& should_stop_;
  ChunkState state_;
  std::uint64_t work_ = 0;
};

std::uint64_t ChunkSolver::solve(std::span<const Roll> rolls, std::span<Optimum> optima,
                                 const StopCheck& should_stop) {
  return Search(*this, rolls, optima, should_stop).run();
}

}  // namespace cubes
