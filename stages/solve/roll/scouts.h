// Shares a slow task among threads, with the same grids as on one.
//
// The task's own search takes its branches in order, and alone sees grids. Now and then it waits
// while scouts, one on each thread, search the branches ahead. A branch in which they find no grid
// is then skipped, and its nodes are counted as if it had been searched. Nearly all are like that.
// The others are searched again in their turn, so the grids come in the same order on any threads.
// Where grids are only counted, their order does not matter, and the scouts count them too.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>

#include "solve/roll/task.h"

namespace cubes {

class SelectionSolver;

class Scouts {
 public:
  /// The solver is about to search for the task, whose `threads` are set.
  Scouts(SelectionSolver& solver, const Task& task);

  /// What the solver must search for instead.
  const Task& task() const { return own_; }

 private:
  void take_branch(const Explore& explore);
  void send_out();
  void scout(SelectionSolver& solver);

  SelectionSolver& solver_;
  const Task& task_;
  Task own_;
  const std::uint64_t first_node_;
  int budget_ = task_.budget;
  int slack_ = task_.slack;
  std::uint64_t branch_ = 0;  ///< The number of the one in turn.
  /// Those that scouts have been to, with their nodes if they can be skipped.
  std::map<std::uint64_t, std::optional<std::uint64_t>> scouted_;

  // While the scouts are out.
  std::mutex mutex_;
  std::atomic<std::uint64_t> next_branch_ = 0;
  std::atomic<std::uint64_t> last_branch_ = 0;  ///< Later ones are given up.
  std::uint64_t most_nodes_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace cubes
