#include "table/work/fill.h"

#include <atomic>
#include <future>

#include "table/store/writer_lock.h"
#include "table/work/cluster.h"
#include "table/work/crew.h"

namespace cubes {
namespace {

/// Solves chunks here while another thread serves the other ranks. If either fails, both end.
void solve_and_serve(const Cluster& cluster, Job job, const SharedWords& words,
                     const Chunks& chunks, Desk& desk) {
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
      std::launch::async, guarded, [&] { cluster.serve(desk, [&] { return failed.load(); }); });
  guarded([&] { solve_chunks(job, words, chunks, desk); });
  server.get();
}

void lead(const Cluster& cluster, const std::string& path, const Job& job,
          const nlohmann::ordered_json& terms) {
  const WriterLock lock(path);
  TableFile table(path);
  if (!table.is_new()) table.header().require(terms, path);
  const SharedWords words(job.game, job.trie);
  const Chunks chunks =
      table.is_new() ? Chunks(job.game.dice, words.order) : table.header().chunks();
  if (table.is_new()) table.begin(Header(terms, chunks));
  cluster.share(table.header().text());

  Progress progress{table.distribution().all().rolls, chunks.rolls()};
  Writer writer(table, chunks, job.should_stop, [&](std::uint64_t rolls) {
    progress.done += rolls;
    job.report(progress);
  });
  solve_and_serve(cluster, job, words, chunks, writer);
  if (progress.done != chunks.rolls() && !is_due(job.should_stop) && cluster.is_alone()) {
    throw damaged_table(path);  // its chunks and its counts disagree
  }
}

void follow(const Cluster& cluster, const std::string& path, const Job& job,
            const nlohmann::ordered_json& terms) {
  const SharedWords words(job.game, job.trie);
  const Header header(cluster.share(""), path);
  header.require(terms, path);  // each machine reads its own copy of the inputs
  solve_chunks(job, words, header.chunks(), *Cluster::remote_desk());
}

}  // namespace

bool fill_table(const std::string& path, const Job& job, const nlohmann::ordered_json& terms) {
  const Cluster cluster;
  (cluster.has_table() ? lead : follow)(cluster, path, job, terms);
  cluster.leave();
  return cluster.has_table();
}

}  // namespace cubes
