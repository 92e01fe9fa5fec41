// Sharing a table's chunks among the ranks of an MPI job. Rank 0 has the table; the others ask it
// for chunks and send it what they solve. A rank that fails just exits, and the launcher then ends
// the job.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include "solve/core/stop.h"
#include "table/store/chunk_result.h"

namespace cubes {

// Where the threads that solve chunks get their work, and leave their results.

/// Safe to use from many threads.
class ChunkQueue {
 public:
  virtual ~ChunkQueue() = default;
  /// An unfinished chunk that nobody else has been given; none when there are no more.
  virtual std::optional<ChunkResult> take() = 0;
  /// May be called many times for one chunk, as more of it is solved.
  virtual void save(const ChunkResult& result) = 0;
};

// What mpirun or Slurm's srun has told this process through its environment.

inline bool is_set(const char* variable) { return std::getenv(variable) != nullptr; }

/// The shell of `srun --pty` has the variables of a step of many tasks, but what is typed there
/// runs once, unless it is mpirun.
inline bool descends_from_srun_shell() {
  return is_set("SLURM_PTY_PORT") && !is_set("OMPI_COMM_WORLD_SIZE");
}

/// Whether the launcher offers MPI a way to reach the other processes. In srun's shell MPI would
/// wait for tasks that never come. Tasks that a second srun starts from there have no terminal.
inline bool launcher_offers_mpi() {
  if (descends_from_srun_shell() && std::ifstream("/dev/tty").is_open()) return false;
  constexpr std::array kNames{"OMPI_COMM_WORLD_SIZE", "PMIX_RANK", "PMI_RANK"};
  return absl::c_any_of(kNames, is_set);
}

/// Whether the launcher started other processes with this one. mpirun's word comes first, since it
/// may itself run under srun. SLURM_NTASKS would not do: a batch script has it too, and runs once.
inline bool launched_with_others() {
  if (descends_from_srun_shell()) return false;
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
    if (const char* count = std::getenv(name)) return std::string_view(count) != "1";
  }
  return false;
}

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
