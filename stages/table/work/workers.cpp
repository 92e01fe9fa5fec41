#include "table/work/workers.h"

#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <chrono>

#include "table/sharing/chunk_solver.h"

namespace cubes {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds kSaveEvery{3};

void solve_chunk(const Job& job, const std::vector<Roll>& rolls, ChunkResult result,
                 ChunkSolver& solver, ChunkQueue& queue) {
  std::vector<Optimum> optima = result.optima;
  Clock::time_point due = Clock::now() + kSaveEvery;
  const auto save = [&] {
    result.update(optima, rolls, job.game);
    queue.save(result);
    due = Clock::now() + kSaveEvery;
  };
  solver.solve(rolls, optima, [&] {
    if (Clock::now() >= due) save();
    return is_due(job.should_stop) || tbb::is_current_task_group_canceling();
  });
  save();
}

}  // namespace

void solve_chunks(const Job& job, const SharedWords& words, const Chunks& chunks,
                  ChunkQueue& queue) {
  const auto work = [&] {
    ChunkSolver solver(job.game, words);
    while (!is_due(job.should_stop) && !tbb::is_current_task_group_canceling()) {
      const std::optional<ChunkResult> result = queue.take();
      if (!result) return;
      solve_chunk(job, chunks.rolls_of(result->chunk), *result, solver, queue);
    }
  };
  tbb::task_group workers;
  for (int i = 0; i < tbb::this_task_arena::max_concurrency(); ++i) workers.run(work);
  workers.wait();
}

}  // namespace cubes
