// cubes-table under mpirun, with three ranks on this machine.
#include "table/table_program.h"

namespace cubes::test {
namespace {

class TableCluster : public TableProgram {
 protected:
  /// The ranks talk over shared memory. Open MPI does not free all it allocates.
  static Command mpirun() {
    return with({"ASAN_OPTIONS=detect_leaks=0", "OMPI_MCA_pml=ob1", "OMPI_MCA_btl=self,vader",
                 "OMPI_MCA_oob_tcp_if_include=lo"}) +
           Command{CUBES_MPIRUN,      "-n",        "3",   "--allow-run-as-root",
                   "--oversubscribe", "--bind-to", "none"};
  }
};

TEST_F(TableCluster, ThreeRanksGiveTheKnownDistribution) {
  const Outcome outcome = run(mpirun() + solve_six());
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.out, "13,440 of 13,440 rolls are solved; cubes-table stats sums them up\n");
  EXPECT_EQ(tsv(), known_tsv());
}

TEST_F(TableCluster, ALostRankEndsTheJobAndLosesNoTableAtFullSize) {
  const Command note_id{"/bin/sh", "-c", R"(echo $$ >"$0$OMPI_COMM_WORLD_RANK" && exec "$@")",
                        scratch.path("rank")};
  Process job(mpirun() + note_id + solve_twelve());
  const std::uint64_t saved = wait_for_more_than(0);
  kill(std::stoi(contents(scratch.path("rank2"))), SIGKILL);
  EXPECT_NE(job.finish().status, 0);
  expect_to_go_on_from(saved);
}

TEST_F(TableCluster, RefusesTasksOfSrunThatCannotReachEachOther) {
  EXPECT_THAT(refusal_of(with({"SLURM_NTASKS=4", "SLURM_STEP_NUM_TASKS=4"}) + solve_six()),
              testing::HasSubstr("--mpi=pmix"));
  EXPECT_THAT(scratch.names(), testing::IsEmpty());
  // A batch script runs once, whatever its number of tasks; so does `srun --ntasks=1`.
  EXPECT_EQ(run(with({"SLURM_NTASKS=4"}) + solve_six()).status, 0);
  EXPECT_EQ(run(with({"SLURM_NTASKS=1", "SLURM_STEP_NUM_TASKS=1"}) + solve_six()).status, 0);
}

}  // namespace
}  // namespace cubes::test
