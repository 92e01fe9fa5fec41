#include "table/sharing/chunk_solver.h"

#include <algorithm>
#include <map>
#include <queue>
#include <utility>
#include <vector>

#include "table/sharing/ledger.h"
#include "table/sharing/sweep_forecast.h"

namespace cubes {

class ChunkSolver::Search {
 public:
  Search(ChunkSolver& tools, std::span<const Roll> rolls, std::span<Optimum> optima,
         const StopCheck& should_stop)
      : tools_(tools),
        rolls_(rolls),
        should_stop_(should_stop),
        ledger_(tools.game_, tools.words_.gaps, rolls, optima) {}

  std::uint64_t run() {
    for (std::uint32_t roll = 0; roll < rolls_.size(); ++roll) {
      if (ledger_.loss(roll) == kNoGrid) prove(roll);
    }
    for (const auto& [merged, family] : families()) sweep(family);
    prove_the_worst_first();
    return work_;
  }

 private:
  using Family = std::vector<std::uint32_t>;

  std::map<Roll, Family> families() const {
    std::map<Roll, Family> families;
    for (std::uint32_t roll = 0; roll < rolls_.size(); ++roll) {
      families[tools_.words_.merging(rolls_[roll])].push_back(roll);
    }
    return families;
  }

  /// Raises the allowance for as long as that seems to pay.
  void sweep(const Family& family) {
    const double proof = prove_a_sample(family);
    double last = 0;
    for (int allowance = 0; !is_due(should_stop_); ++allowance) {
      const auto grant = grant_for_sweep(family, ledger_, allowance, proof, last);
      if (!grant) return;
      const auto [complete, work] =
          tools_.sweeper_.run({family, allowance, *grant, should_stop_}, ledger_.grids());
      work_ += work;
      last = static_cast<double>(work);
      ledger_.spread(should_stop_);
      if (!complete) return;
      for (const std::uint32_t roll : family) {
        if (ledger_.loss(roll) <= allowance + 1) ledger_.close(roll, ledger_.loss(roll));
      }
    }
  }

  /// Returns the mean work.
  double prove_a_sample(Family family) {
    constexpr std::size_t kSample = 8;
    std::erase_if(family, [&](std::uint32_t roll) { return !ledger_.is_open(roll); });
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
      if (ledger_.is_open(roll)) worst.emplace(ledger_.loss(roll), roll);
    }
    while (!worst.empty()) {
      const auto [queued, roll] = worst.top();
      worst.pop();
      if (ledger_.loss(roll) < queued) {
        worst.emplace(ledger_.loss(roll), roll);
      } else {
        prove(roll);
      }
    }
  }

  /// Looks for a grid that is better than the roll has.
  void prove(std::uint32_t roll) {
    if (!ledger_.is_open(roll) || is_due(should_stop_)) return;
    const int ceiling = 2 * value_of(rolls_[roll], tools_.game_.values);
    const int loss = ledger_.loss(roll);
    const Neighbourhood known = ledger_.around(roll);
    Query query{.should_stop = should_stop_, .known = &known};
    if (loss != kNoGrid) query.at_least = ceiling - loss + 1;
    const Answer answer = tools_.solver_.solve(rolls_[roll], query);
    work_ += answer.nodes + Sweeper::kSetUpWork;
    if (answer.stopped) return;
    ledger_.close(roll, answer.score ? ceiling - *answer.score : loss);
    if (!answer.score) return;
    ledger_.grids().add(roll, answer.plays.front().grid, ledger_.loss(roll));
    ledger_.spread(should_stop_);
  }

  ChunkSolver& tools_;
  std::span<const Roll> rolls_;
  const StopCheck& should_stop_;
  Ledger ledger_;
  std::uint64_t work_ = 0;
};

std::uint64_t ChunkSolver::solve(std::span<const Roll> rolls, std::span<Optimum> optima,
                                 const StopCheck& should_stop) {
  return Search(*this, rolls, optima, should_stop).run();
}

}  // namespace cubes
