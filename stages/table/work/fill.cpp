#include "table/work/fill.h"

#include <tbb/task_arena.h>
#include <tbb/task_group.h>
#include <atomic>
#include <chrono>
#include <future>
#include "common/cli/program.h"
#include "common/setup/terms.h"
#include "table/sharing/chunk_solver.h"
#include "table/store/optima_store.h"
#include "table/work/cluster.h"

namespace cubes {
namespace {

// The queue of the one process that has the table open.

class TableQueue : public ChunkQueue {
 public:
  /// After each save, `report` is told how many rolls it added.
  TableQueue(OptimaStore& table, const Chunks& chunks, StopCheck should_stop,
             std::function<void(std::uint64_t)> report)
      : table_(table),
        chunks_(chunks),
        should_stop_(std::move(should_stop)),
        report_(std::move(report)) {}

  std::optional<ChunkResult> take() override {
    const std::scoped_lock lock(mutex_);
    while (turn_ < chunks_.count() && !failed_ && !is_due(should_stop_)) {
      const std::uint64_t chunk = chunks_.at_turn(turn_++);
      if (!table_.is_finished(chunk)) return table_.load(chunk, chunks_.size_of(chunk));
    }
    return std::nullopt;
  }

  void save(const ChunkResult& result) override {
    const std::scoped_lock lock(mutex_);
    // After a failed save nothing more may be written: a transaction could be half done.
    if (std::exchange(failed_, true)) return;
    table_.save(result);
    failed_ = false;
    report_(result.added.all().rolls);
  }

 private:
  OptimaStore& table_;
  const Chunks& chunks_;
  StopCheck should_stop_;
  std::function<void(std::uint64_t)> report_;
  std::mutex mutex_;
  std::uint64_t turn_ = 0;
  bool failed_ = false;
};

// One process's share of the work on a table.

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds kSaveEvery{3};

void solve_chunk(const SharedWords& words, const std::vector<Roll>& rolls, ChunkResult result,
                 ChunkQueue& queue, const StopCheck& should_stop) {
  std::vector<Optimum> optima = result.optima;
  Clock::time_point due = Clock::now() + kSaveEvery;
  const auto save = [&] {
    result.update(optima, rolls, words.game);
    queue.save(result);
    due = Clock::now() + kSaveEvery;
  };
  solve_together(words, rolls, optima, [&] {
    if (Clock::now() >= due) save();
    return should_stop();
  });
  save();
}

/// Solves chunks from the queue on every thread, until there are no more or the job is stopped.
/// Each thread saves what it has solved every few seconds.
void solve_chunks(const SharedWords& words, const Chunks& chunks, ChunkQueue& queue,
                  const StopCheck& should_stop) {
  const StopCheck is_over = [&] {
    return is_due(should_stop) || tbb::is_current_task_group_canceling();
  };
  const auto work = [&] {
    while (!is_over()) {
      const std::optional<ChunkResult> result = queue.take();
      if (!result) return;
      solve_chunk(words, chunks.rolls_of(result->chunk), *result, queue, is_over);
    }
  };
  tbb::task_group workers;
  for (int i = 0; i < tbb::this_task_arena::max_concurrency(); ++i) workers.run(work);
  workers.wait();
}

/// Solves chunks here while another thread serves the other ranks. If either fails, both end.
void solve_and_serve(const Cluster& cluster, const SharedWords& words, const Chunks& chunks,
                     ChunkQueue& queue, const StopCheck& should_stop) {
  std::atomic<bool> failed = false;
  const auto guarded = [&](const std::function<void()>& work) {
    try {
      work();
    } catch (...) {
      failed = true;
      throw;
    }
  };
  std::future<void> server = std::async(
      std::launch::async, guarded, [&] { cluster.serve(queue, [&] { return failed.load(); }); });
  guarded(
      [&] { solve_chunks(words, chunks, queue, [&] { return failed || is_due(should_stop); }); });
  server.get();
}

/// Throws if it is stopped first, since no work may go into a damaged table.
void repair_if_damaged(OptimaStore& table, const Chunks& chunks, const std::string& path,
                       const StopCheck& should_stop) {
  if (is_intact(table, chunks)) return;
  log_warning(path +
              ": part of it is damaged; keeping the intact chunks and solving the rest again");
  if (repair(table, chunks, should_stop)) return;
  throw InputError("damaged", {path}, "it was stopped during its repair, and is still damaged",
                   "run the same command again, with more time");
}

/// Throws InputError unless the table was begun with this set-up, or with its first edition.
Setup setup_for(const Header& header, const Setup& given, const std::string& path) {
  Setup setup = in_edition_of(header.terms(), given);
  header.require(terms_json(setup), path);
  return setup;
}

void work_as_rank_0(const Cluster& cluster, const std::string& path, const Setup& given,
                    const StopCheck& should_stop, const ProgressReport& report) {
  const WriterLock lock(path);
  OptimaStore table(path, Database::Access::kWrite);
  const Setup setup = table.is_new() ? given : setup_for(table.header(), given, path);
  const SharedWords words(setup.game, setup.dictionary.trie);
  const Chunks chunks =
      table.is_new() ? Chunks(setup.game.dice, words.order) : table.header().chunks();
  if (table.is_new()) table.begin(Header(terms_json(setup), chunks));
  repair_if_damaged(table, chunks, path, should_stop);
  cluster.share(table.header().text());

  Progress progress{table.distribution().all().rolls, chunks.rolls()};
  TableQueue queue(table, chunks, should_stop, [&](std::uint64_t rolls) {
    progress.done += rolls;
    report(progress);
  });
  solve_and_serve(cluster, words, chunks, queue, should_stop);
}

/// Each machine reads its own copy of the inputs.
void work_as_other_rank(const Cluster& cluster, const std::string& path, const Setup& given,
                        const StopCheck& should_stop) {
  const Header header(cluster.share(""), path);
  const Setup setup = setup_for(header, given, path);
  solve_chunks({setup.game, setup.dictionary.trie}, header.chunks(), *Cluster::remote_queue(),
               should_stop);
}

}  // namespace

bool fill_table(const std::string& path, const Setup& setup, const StopCheck& should_stop,
                const ProgressReport& report) {
  const Cluster cluster;
  if (cluster.has_table()) {
    work_as_rank_0(cluster, path, setup, should_stop, report);
  } else {
    work_as_other_rank(cluster, path, setup, should_stop);
  }
  cluster.leave();
  return cluster.has_table();
}

}  // namespace cubes
