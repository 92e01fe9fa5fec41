// What mpirun or Slurm's srun has told this process through its environment.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

namespace cubes {

/// Whether the launcher offers MPI a way to reach the other processes.
inline bool launcher_offers_mpi() {
  constexpr std::array kNames{"OMPI_COMM_WORLD_SIZE", "PMIX_RANK", "PMI_RANK"};
  return std::any_of(kNames.begin(), kNames.end(),
                     [](const char* name) { return std::getenv(name) != nullptr; });
}

/// Whether the launcher started other processes with this one. mpirun's word comes first, since it
/// may itself run under srun. SLURM_NTASKS would not do: a batch script has it too, and runs once.
inline bool launched_with_others() {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
    if (const char* count = std::getenv(name)) return std::string_view(count) != "1";
  }
  return false;
}

}  // namespace cubes
