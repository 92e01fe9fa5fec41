#include "solve/roll/scouts.h"

#include <atomic>
#include <mutex>

namespace cubes {
namespace {

class Scouts {
 public:
  Scouts(SelectionSolver& solver, const Task& task, const TaskSearch& search)
      : solver_(solver), task_(task), search_(search) {}

  int run() {
    Task own = task_;
    own.take_branch = [this](const Explore& explore) { take_branch(explore); };
    own.visit = [this](const Grid& grid, int loss) {
      slack_ = 0;
      return budget_ = task_.visit(grid, loss);
    };
    const int budget = solver_.run(search_, own);
    return std::min(budget, budget_);
  }

 private:
  static constexpr int kNoBranch = -1;

  void take_branch(const Explore& explore) {
    if (threads_.count > 1 && branch_ > first_open_ && solver_.nodes() > next_outing_) {
      first_open_ = next_branch_ = branch_;
      last_branch_ = INT64_MAX;
      finished_.clear();
      const auto solvers =
          solver_.others(1 + threads_.count).subspan(1);  // the first is for quick looks
      threads_.run(threads_.count, [&](int thread) { scout(*solvers[thread]); });
      if (last_branch_ == kNoBranch) budget_ = Task::kEnough;
      next_outing_ = solver_.nodes() + threads_.patience;
    }
    if (branch_++ >= first_open_ || budget_ < 0) explore(budget_, slack_);
  }

  void scout(SelectionSolver& solver) {
    solver.follow(solver_);
    std::int64_t branch = 0;
    std::int64_t own = next_branch_++;
    std::int64_t start = solver.nodes();
    Task task = task_;
    task.should_stop = [&] {
      // Just one scout has the first open branch, and only it touches the task's own solver.
      if (own == first_open_) {
        const std::int64_t nodes = branch > own ? solver.nodes() - start : 0;
        solver_.count_nodes(nodes);
        if (is_due(task_.should_stop)) end_at(kNoBranch);
        solver_.count_nodes(-nodes);
      }
      return own > last_branch_;
    };
    task.visit = [&](const Grid& grid, int loss) {
      const int budget = task_.once ? task_.visit(grid, loss) : Task::kEnough;
      if (budget < 0) end_at(task_.once ? kNoBranch : own - 1);
      return budget;
    };
    task.take_branch = [&](const Explore& explore) {
      if (branch++ != own) return;
      start = solver.nodes();
      explore(budget_, slack_);
      if (own > last_branch_) return explore(Task::kEnough, 0);
      finish(own, solver.nodes() - start);
      own = next_branch_++;
    };
    solver.run(search_, task);
  }

  void end_at(std::int64_t branch) {
    const std::scoped_lock lock(mutex_);
    last_branch_ = std::min<std::int64_t>(last_branch_, branch);
  }

  void finish(std::int64_t branch, std::int64_t nodes) {
    const std::scoped_lock lock(mutex_);
    finished_[branch] = nodes;
    for (; const auto next = finished_.extract(first_open_); ++first_open_)
      solver_.count_nodes(next.mapped());
  }

  SelectionSolver& solver_;
  const Task& task_;
  const TaskSearch& search_;
  const Threads& threads_ = *task_.threads;
  int budget_ = task_.budget;
  int slack_ = task_.slack;
  std::int64_t next_outing_ =
      std::max<std::int64_t>(threads_.patience, solver_.nodes() + threads_.patience / 20);
  std::int64_t branch_ = 0;                   ///< The number of the one in turn.
  std::atomic<std::int64_t> first_open_ = 0;  ///< Those before it need no more search.

  // While the scouts are out.
  std::mutex mutex_;
  std::atomic<std::int64_t> next_branch_ = 0;
  std::atomic<std::int64_t> last_branch_ = 0;      ///< Later ones are given up.
  std::map<std::int64_t, std::int64_t> finished_;  ///< The nodes of those after the first open one.
};

}  // namespace

int share_task(SelectionSolver& solver, const Task& task, const TaskSearch& search) {
  return task.threads == nullptr ? solver.run(search, task) : Scouts(solver, task, search).run();
}

}  // namespace cubes
