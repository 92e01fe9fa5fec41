#include "table/work/crew.h"

#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <chrono>

#include "table/sharing/chunk_solver.h"

namespace cubes {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds kHandInEvery{3};

void solve_piece(const Job& job, const std::vector<Roll>& rolls, Piece piece, ChunkSolver& solver,
                 Desk& desk) {
  const Odds odds(job.game.dice);
  std::vector<Optimum> optima = piece.optima;
  Clock::time_point due = Clock::now() + kHandInEvery;
  const auto hand_in = [&] {
    piece.added = {};
    for (std::size_t i = 0; i < rolls.size(); ++i) {
      if (optima[i] == piece.optima[i]) continue;
      const int value = value_of(rolls[i], job.game.values);
      piece.added.add(value, optima[i].score(value), odds.throws_of(rolls[i]));
    }
    piece.optima = optima;
    desk.hand_in(piece);
    due = Clock::now() + kHandInEvery;
  };
  solver.solve(rolls, optima, [&] {
    if (Clock::now() >= due) hand_in();
    return is_due(job.should_stop) || tbb::is_current_task_group_canceling();
  });
  hand_in();
}

}  // namespace

void solve_chunks(const Job& job, const SharedWords& words, const Chunks& chunks, Desk& desk) {
  const auto work = [&] {
    ChunkSolver solver(job.game, words);
    while (!is_due(job.should_stop) && !tbb::is_current_task_group_canceling()) {
      const std::optional<Piece> piece = desk.take();
      if (!piece) return;
      solve_piece(job, chunks.rolls_of(piece->chunk), *piece, solver, desk);
    }
  };
  tbb::task_group crew;
  for (int i = 0; i < tbb::this_task_arena::max_concurrency(); ++i) crew.run(work);
  crew.wait();
}

}  // namespace cubes
