// What mpirun or Slurm's srun has told this process through its environment.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <string_view>

namespace cubes {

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
  return std::any_of(kNames.begin(), kNames.end(), is_set);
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

}  // namespace cubes
