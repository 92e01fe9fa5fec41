#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "programs/run_program.h"
#include "table/store/database.h"

namespace cubes::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

Command operator+(Command a, const Command& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

class TableProgram : public testing::Test {
 protected:
  Command on_table(const std::string& command) const {
    return {CUBES_TABLE_PROGRAM, command, "--table", table};
  }
  Command solve_six() const {
    return on_table("solve") + Command{"--cubes", data_path("inputs/cubes/clean.txt")};
  }
  /// Far too large to finish.
  Command solve_twelve() const {
    return on_table("solve") + Command{"--game", "qless", "--lexicon", "common", "--threads", "1"};
  }
  /// Three ranks, over shared memory and loopback only. Open MPI does not free all it allocates.
  static Command mpirun() {
    return {"/usr/bin/env",
            "ASAN_OPTIONS=detect_leaks=0",
            CUBES_MPIRUN,
            "-n",
            "3",
            "--allow-run-as-root",
            "--oversubscribe",
            "--bind-to",
            "none",
            "--mca",
            "pml",
            "ob1",
            "--mca",
            "btl",
            "self,vader",
            "--mca",
            "oob_tcp_if_include",
            "lo"};
  }

  std::string tsv() const { return run(on_table("stats") + Command{"--tsv"}).out; }
  static std::string known_tsv() { return contents(data_path("answers/table-6-default.tsv")); }
  std::uint64_t solved() const {
    const Outcome stats = run(on_table("stats") + Command{"--json"});
    return stats.status == 0 ? json::parse(stats.out)["solved"].get<std::uint64_t>() : 0;
  }
  void wait_for_progress() const {
    for (int i = 0; i < 3000 && solved() == 0; ++i) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    ASSERT_GT(solved(), 0);
  }
  void expect_to_go_on(const Command& solve) const {
    const std::uint64_t before = solved();
    EXPECT_GT(before, 0);
    Process again(solve);
    for (int i = 0; i < 3000 && solved() == before; ++i) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    again.signal(SIGINT);
    EXPECT_EQ(again.finish().status, 3);
    EXPECT_GT(solved(), before);
  }

  const Scratch scratch;
  const std::string table = scratch.path("table.db");
};

TEST_F(TableProgram, GivesTheKnownDistribution) {
  EXPECT_EQ(run(solve_six()).status, 0);
  EXPECT_EQ(tsv(), known_tsv());
  EXPECT_EQ(run(solve_six()).status, 0);
  EXPECT_EQ(tsv(), known_tsv());
  const json best =
      json::parse(run(on_table("lookup") + Command{"--roll", "QHFIAA", "--json"}).out);
  EXPECT_EQ(best["score"], 31);
  EXPECT_NEAR(best["percentile"].get<double>(), 100 * (1 - 1090.0 / 46656), 1e-5);
  EXPECT_EQ(run(on_table("lookup") + Command{"--roll", "qqqqqq"}).status, 2);
}

TEST_F(TableProgram, RefusesOtherTermsAndDamage) {
  run(solve_six());
  const auto refusal = [](const Command& command) {
    const Outcome outcome = run(command);
    return outcome.status == 2 ? outcome.err : "accepted";
  };
  EXPECT_THAT(refusal(on_table("solve")), HasSubstr("other dice"));
  EXPECT_THAT(refusal(solve_six() + Command{"--lexicon", "common"}),
              HasSubstr("another word list"));
  EXPECT_THAT(refusal(solve_six() + Command{"--ban", "qi"}), HasSubstr("other rules"));
  EXPECT_THAT(refusal(solve_six() + Command{"--game", "qless"}), HasSubstr("letter values"));
  EXPECT_EQ(tsv(), known_tsv());
  Database(table).run("UPDATE chunks SET optima = zeroblob(length(optima))");
  EXPECT_THAT(refusal(on_table("lookup") + Command{"--roll", "aafhiq"}), HasSubstr("damaged"));
  Database(table).run("PRAGMA user_version = 2");
  EXPECT_THAT(refusal(on_table("stats")), HasSubstr("version 2"));
  scratch.write("table.db", "my notes");
  EXPECT_THAT(refusal(solve_six()), HasSubstr("no table"));
  EXPECT_EQ(contents(table), "my notes");
}

TEST_F(TableProgram, GoesOnAfterAFullDisk) {
  const Outcome full = run(solve_six(), "", {.file_size_limit = 26'000});
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.err, HasSubstr("free some space"));
  EXPECT_THAT(solved(), AllOf(testing::Gt(0), testing::Lt(13'440)));
  EXPECT_THAT(tsv(), HasSubstr("partial"));
  EXPECT_THAT(run(on_table("stats")).out, HasSubstr("partial"));
  EXPECT_THAT(run(on_table("lookup") + Command{"--roll", "aafhiq"}).out, HasSubstr("partial"));
  EXPECT_EQ(run(solve_six()).status, 0);
  EXPECT_EQ(tsv(), known_tsv());
}

TEST_F(TableProgram, RefusesASecondWriterAndGoesOnAfterAKill) {
  Process first(solve_twelve());
  wait_for_progress();
  EXPECT_THAT(run(solve_twelve()).err, HasSubstr("another cubes-table"));
  first.signal(SIGKILL);
  first.finish();
  expect_to_go_on(solve_twelve());
}

TEST_F(TableProgram, ThreeRanksGiveTheKnownDistribution) {
  const Outcome outcome = run(mpirun() + solve_six());
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.out, "13,440 of 13,440 rolls are solved; cubes-table stats sums them up\n");
  EXPECT_EQ(tsv(), known_tsv());
}

TEST_F(TableProgram, ALostRankEndsTheJobAndLosesNoTable) {
  const Command note_id{"/bin/sh", "-c", R"(echo $$ >"$0$OMPI_COMM_WORLD_RANK" && exec "$@")",
                        scratch.path("rank")};
  Process job(mpirun() + note_id + solve_twelve());
  wait_for_progress();
  kill(std::stoi(contents(scratch.path("rank2"))), SIGKILL);
  EXPECT_NE(job.finish().status, 0);
  expect_to_go_on(solve_twelve());
}

TEST_F(TableProgram, OpensAndFinishesATableOfVersionOne) {
  for (const char* name : {"table-v1.db", "table-v1-counted.db"}) {
    scratch.write("table.db", contents(data_path(name)));
    EXPECT_THAT(tsv(), HasSubstr("partial"));
    EXPECT_EQ(run(solve_six()).status, 0);
    EXPECT_EQ(tsv(), known_tsv());
    EXPECT_THAT(run(on_table("lookup") + Command{"--roll", "aafhiq"}).out, HasSubstr("optimum 31"));
  }
}

TEST(Sample, IsTheSameOnAnyThreadsAndHoldsTheExactMean) {
  const Command sample{"cubes-table", "sample",  "3000",
                       "--json",      "--cubes", data_path("inputs/cubes/clean.txt")};
  const std::string one = run(sample + Command{"--threads", "1"}).out;
  EXPECT_EQ(run(sample + Command{"--threads", "3"}).out, one);
  EXPECT_NE(run(sample + Command{"--seed", "2"}).out, one);
  std::istringstream known(contents(data_path("answers/table-6-default.tsv")));
  known.ignore(100, '\n');
  double mean = 0;
  for (int score = 0, rolls = 0, throws = 0; known >> score >> rolls >> throws;) {
    mean += score * throws / 46656.0;
  }
  const json interval = json::parse(one)["mean_interval"];
  EXPECT_TRUE(interval[0] < mean && mean < interval[1]) << interval;
  EXPECT_THAT(run({"cubes-table", "sample", "50", "--game", "qless"}).out,
              AllOf(HasSubstr("No solution"), testing::Not(HasSubstr("Mean"))));
}

}  // namespace
}  // namespace cubes::test
