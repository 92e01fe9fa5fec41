#include "solve/roll/scouts.h"

#include "solve/roll/selection_solver.h"

namespace cubes {

Scouts::Scouts(SelectionSolver& solver, const Task& task)
    : solver_(solver), task_(task), own_(task), first_node_(solver.nodes()) {
  own_.take_branch = [this](const Explore& explore) { take_branch(explore); };
  own_.visit = [this](const Grid& grid, int loss) {
    // What the scouts know holds only for the budget that they had.
    const int budget = task_.visit(grid, loss);
    if (budget != budget_ || slack_ > 0) scouted_.clear();
    slack_ = 0;
    return budget_ = budget;
  };
}

void Scouts::take_branch(const Explore& explore) {
  // A scout takes some thousands of nodes' time to list the roll's words, and less for the task's.
  constexpr std::uint64_t kSlowRoll = 20'000;
  constexpr std::uint64_t kSlowTask = 1000;
  const bool is_slow =
      solver_.nodes_of_roll() > kSlowRoll && solver_.nodes() - first_node_ > kSlowTask;
  if (is_slow && task_.threads->count > 1 && !scouted_.contains(branch_)) send_out();
  const auto known = scouted_.extract(branch_++);
  if (known && known.mapped()) return solver_.count_nodes(*known.mapped());
  explore(budget_, slack_);
}

/// They do a few times the work so far, so that the task's stop check gets its turns.
void Scouts::send_out() {
  constexpr int kGrowth = 3;
  next_branch_ = branch_;
  last_branch_ = UINT64_MAX;
  nodes_ = 0;
  most_nodes_ = kGrowth * solver_.nodes_of_roll();
  if (!scouted_.empty() && !task_.once) last_branch_ = scouted_.begin()->first - 1;
  const auto solvers = solver_.others(task_.threads->count);
  task_.threads->run(task_.threads->count, [&](int thread) { scout(*solvers[thread]); });
  if (is_due(task_.threads->should_stop)) budget_ = Task::kEnough;
}

void Scouts::scout(SelectionSolver& solver) {
  if (nodes_ > most_nodes_) return;
  std::uint64_t branch = 0;
  std::uint64_t own = next_branch_++;
  std::uint64_t start = solver.nodes();
  bool whole = true;  // so far, the branch can be skipped
  Task task = task_;
  task.should_stop = [&] {
    const bool needless =
        !task_.once && (own > last_branch_ || solver.nodes() - start > most_nodes_);
    whole = whole && !needless && !is_due(task_.threads->should_stop);
    return !whole;
  };
  task.visit = [&](const Grid& grid, int loss) {
    if (task_.once) return task_.visit(grid, loss);
    whole = false;
    return Task::kEnough;
  };
  task.take_branch = [&](const Explore& explore) {
    if (branch++ != own) return;
    start = solver.nodes();
    explore(budget_, slack_);
    const std::scoped_lock lock(mutex_);
    scouted_[own] = whole ? std::optional(solver.nodes() - start) : std::nullopt;
    if (!whole) last_branch_ = std::min<std::uint64_t>(last_branch_, own);
    nodes_ += solver.nodes() - start;
    if (nodes_ > most_nodes_ || !whole) return explore(Task::kEnough, 0);
    own = next_branch_++;
    start = solver.nodes();
  };
  if (own > last_branch_) return;
  solver.follow(solver_);
  solver.grow(task);
}

}  // namespace cubes
