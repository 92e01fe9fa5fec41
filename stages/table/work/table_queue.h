// The queue of the one process that has the table open.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <utility>

#include "solve/core/stop.h"
#include "table/store/optima_store.h"
#include "table/work/chunk_queue.h"

namespace cubes {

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

}  // namespace cubes
