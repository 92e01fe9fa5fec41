// Where those who solve chunks get them and hand them in.
#pragma once

#include <functional>
#include <mutex>
#include <optional>

#include "solve/core/stop.h"
#include "table/store/table_file.h"

namespace cubes {

/// Safe to use from many threads.
class Desk {
 public:
  virtual ~Desk() = default;
  /// A chunk that nobody else has; none when there are no more.
  virtual std::optional<Piece> take() = 0;
  /// May be called many times for one chunk.
  virtual void hand_in(const Piece& piece) = 0;
};

/// The one desk that has the table.
class Writer : public Desk {
 public:
  /// `report` hears how many rolls each piece adds.
  Writer(TableFile& table, const Chunks& chunks, StopCheck should_stop,
         std::function<void(std::uint64_t)> report)
      : table_(table),
        chunks_(chunks),
        should_stop_(std::move(should_stop)),
        report_(std::move(report)) {}

  std::optional<Piece> take() override {
    const std::scoped_lock lock(mutex_);
    while (turn_ < chunks_.count() && !broken_ && !is_due(should_stop_)) {
      const std::uint64_t chunk = chunks_.at_turn(turn_++);
      if (!table_.is_finished(chunk)) return table_.load(chunk, chunks_.size_of(chunk));
    }
    return std::nullopt;
  }

  void hand_in(const Piece& piece) override {
    const std::scoped_lock lock(mutex_);
    // After a failed save nothing more may be written: a transaction could be half done.
    if (std::exchange(broken_, true)) return;
    table_.save(piece);
    broken_ = false;
    report_(piece.added.all().rolls);
  }

 private:
  TableFile& table_;
  const Chunks& chunks_;
  StopCheck should_stop_;
  std::function<void(std::uint64_t)> report_;
  std::mutex mutex_;
  std::uint64_t turn_ = 0;
  bool broken_ = false;
};

}  // namespace cubes
