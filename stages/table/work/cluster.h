// Sharing a table's chunks among the ranks of an MPI job. Rank 0 has the table; the others ask it
// for chunks and send it what they solve. A rank that fails just exits, and the launcher then ends
// the job.
#pragma once

#include <memory>
#include <string>

#include "solve/core/stop.h"
#include "table/work/chunk_queue.h"

namespace cubes {

/// Without a launcher it is a cluster of one, and MPI is never started. cluster.cpp implements it
/// with MPI, and no_cluster.cpp for a build without.
class Cluster {
 public:
  /// Throws InputError if several processes were started that cannot reach each other.
  Cluster();

  bool has_table() const { return rank_ == 0; }
  bool is_alone() const { return size_ == 1; }
  /// Gives every rank the text that rank 0 passes.
  std::string share(std::string text) const;

  /// On rank 0: answers the other ranks from its queue, until all have left or `give_up` is due.
  void serve(ChunkQueue& queue, const StopCheck& give_up) const;
  /// On another rank: a queue that passes each call to rank 0.
  static std::unique_ptr<ChunkQueue> remote_queue();

  /// Ends this rank's part in good order.
  void leave() const;

 private:
  int rank_ = 0;
  int size_ = 1;
};

}  // namespace cubes
