// Where the threads that solve chunks get their work, and leave their results.
#pragma once

#include <optional>

#include "table/store/chunk_result.h"

namespace cubes {

/// Safe to use from many threads.
class ChunkQueue {
 public:
  virtual ~ChunkQueue() = default;
  /// An unfinished chunk that nobody else has been given; none when there are no more.
  virtual std::optional<ChunkResult> take() = 0;
  /// May be called many times for one chunk, as more of it is solved.
  virtual void save(const ChunkResult& result) = 0;
};

}  // namespace cubes
