// Sharing a table's chunks among the ranks of an MPI job. Rank 0 has the table; the others ask it
// for chunks and send it what they solve. A rank that fails just exits, and the launcher then ends
// the job.
#pragma once

#include <memory>
#include <string>

#include "solve/core/stop.h"
#include "table/work/desk.h"

namespace cubes {

/// Without a launcher it is a cluster of one, and MPI is never started.
class Cluster {
 public:
  Cluster();

  bool has_table() const { return rank_ == 0; }
  bool is_alone() const { return size_ == 1; }
  /// Gives every rank the text that rank 0 passes.
  std::string share(std::string text) const;

  /// On rank 0: answers the other ranks from its desk, until all have left or `give_up` is due.
  void serve(Desk& desk, const StopCheck& give_up) const;
  /// On another rank: its way to that desk.
  static std::unique_ptr<Desk> remote_desk();

  /// Ends this rank's part in good order.
  void leave() const;

 private:
  bool launched_ = false;
  int rank_ = 0;
  int size_ = 1;
};

}  // namespace cubes
