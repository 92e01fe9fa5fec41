#include "table/work/fill.h"

#include <atomic>
#include <future>

#include "common/cli/program.h"
#include "setup/terms.h"
#include "table/store/locks.h"
#include "table/store/repair.h"
#include "table/work/cluster.h"
#include "table/work/table_queue.h"
#include "table/work/workers.h"

namespace cubes {
namespace {

/// Solves chunks here while another thread serves the other ranks. If either fails, both end.
void solve_and_serve(const Cluster& cluster, Job job, const SharedWords& words,
                     const Chunks& chunks, ChunkQueue& queue) {
  std::atomic<bool> failed = false;
  const auto guarded = [&](const std::function<void()>& work) {
    try {
      work();
    } catch (...) {
      failed = true;
      throw;
    }
  };
  job.should_stop = [&failed, stop = job.should_stop] { return failed || is_due(stop); };
  std::future<void> server = std::async(
      std::launch::async, guarded, [&] { cluster.serve(queue, [&] { return failed.load(); }); });
  guarded([&] { solve_chunks(job, words, chunks, queue); });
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
  const Job job{setup.game, setup.dictionary.trie, 1, should_stop};
  const SharedWords words(job.game, job.trie);
  const Chunks chunks =
      table.is_new() ? Chunks(job.game.dice, words.order) : table.header().chunks();
  if (table.is_new()) table.begin(Header(terms_json(setup), chunks));
  repair_if_damaged(table, chunks, path, job.should_stop);
  cluster.share(table.header().text());

  Progress progress{table.distribution().all().rolls, chunks.rolls()};
  TableQueue queue(table, chunks, job.should_stop, [&](std::uint64_t rolls) {
    progress.done += rolls;
    report(progress);
  });
  solve_and_serve(cluster, job, words, chunks, queue);
}

/// Each machine reads its own copy of the inputs.
void work_as_other_rank(const Cluster& cluster, const std::string& path, const Setup& given,
                        const StopCheck& should_stop) {
  const Header header(cluster.share(""), path);
  const Setup setup = setup_for(header, given, path);
  const Job job{setup.game, setup.dictionary.trie, 1, should_stop};
  solve_chunks(job, SharedWords(job.game, job.trie), header.chunks(), *Cluster::remote_queue());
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
