#include "table/sharing/chunk_solver.h"

#include <algorithm>
#include <map>
#include <queue>
#include <utility>
#include <vector>

#include "table/sharing/chunk_state.h"
#include "table/sharing/sweep_forecast.h"

namespace cubes {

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
    if (owner_.sweeping_ == Sweeping::kOn) {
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
    Query query{.should_stop = should_stop_, .known = &known};
    if (loss != kNoGrid) query.at_least = ceiling - loss + 1;
    const Answer answer = owner_.solver_.solve(rolls_[roll], query);
    work_ += answer.nodes + Sweeper::kSetUpWork;
    if (answer.stopped) return;
    state_.set_optimum(roll, answer.score ? ceiling - *answer.score : loss);
    if (!answer.score) return;
    state_.grids().add(roll, answer.plays.front().grid, state_.loss(roll));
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
