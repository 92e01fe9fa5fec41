#include "table/store/repair.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace cubes {
namespace {

std::uint64_t solved_in(const std::vector<Optimum>& optima) {
  return optima.size() - std::count(optima.begin(), optima.end(), Optimum());
}

/// None if the chunk is damaged.
std::optional<ChunkResult> try_to_load(OptimaStore& table, const Chunks& chunks,
                                       std::uint64_t chunk) {
  try {
    return table.load(chunk, chunks.size_of(chunk));
  } catch (const DamagedData&) {
    return std::nullopt;
  }
}

}  // namespace

bool is_intact(OptimaStore& table, const Chunks& chunks) {
  try {
    std::uint64_t solved = 0;
    for (const std::uint64_t chunk : table.stored_chunks()) {
      if (chunk >= chunks.count()) return false;
      solved += solved_in(table.load(chunk, chunks.size_of(chunk)).optima);
    }
    return solved == table.distribution().all().rolls && table.has_sound_pages();
  } catch (const DamagedData&) {
    return false;
  }
}

bool repair(OptimaStore& table, const Chunks& chunks, const StopCheck& should_stop) {
  const Header header = table.header();
  OptimaStore copy = OptimaStore::temporary();
  copy.begin(header);
  std::mutex files;  // for `table` and `copy`
  std::atomic<bool> stopped = false;
  tbb::parallel_for(std::uint64_t{0}, chunks.count(), [&](std::uint64_t chunk) {
    if (is_due(should_stop)) stopped = true;
    if (stopped) return;
    std::unique_lock lock(files);
    const std::optional<ChunkResult> stored = try_to_load(table, chunks, chunk);
    lock.unlock();
    if (!stored || solved_in(stored->optima) == 0) return;
    ChunkResult counted{chunk, std::vector<Optimum>(stored->optima.size())};
    counted.update(stored->optima, chunks.rolls_of(chunk), header.game());
    lock.lock();
    copy.save(counted);
  });
  if (!stopped) table.replace_with(copy);
  return !stopped;
}

}  // namespace cubes
