#include <cerrno>
#include <filesystem>
#include <sstream>

#include "table/store/database.h"
#include "table/table_program.h"

namespace cubes::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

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

TEST_F(TableProgram, RefusesOtherTermsAndOtherFiles) {
  run(solve_six());
  EXPECT_THAT(refusal_of(on_table("solve")), HasSubstr("other dice"));
  EXPECT_THAT(refusal_of(solve_six({"--lexicon", "common"})), HasSubstr("another word list"));
  EXPECT_THAT(refusal_of(solve_six() + Command{"--ban", "qi"}), HasSubstr("ban"));
  EXPECT_THAT(refusal_of(solve_six() + Command{"--game", "qless"}), HasSubstr("letter values"));
  EXPECT_EQ(tsv(), known_tsv());
  Database(table, Database::Access::kWrite).run("PRAGMA user_version = 2");
  EXPECT_THAT(refusal_of(on_table("stats")), HasSubstr("version 2"));
  scratch.write("table.db", "my notes");
  EXPECT_THAT(refusal_of(solve_six()), HasSubstr("no table"));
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

TEST_F(TableProgram, RefusesASecondWriterAndGoesOnAfterAKillAtFullSize) {
  Process first(solve_twelve());
  const std::uint64_t saved = wait_for_more_than(0);
  EXPECT_THAT(refusal_of(solve_twelve()), HasSubstr("another cubes-table"));
  first.signal(SIGKILL);
  first.finish();
  expect_to_go_on_from(saved);
}

TEST_F(TableProgram, SolvesAChunkWithAFlippedBitAgain) {
  run(solve_six());
  const Command lookup = on_table("lookup") + Command{"--roll", "aafhiq"};
  const auto chunks = Database(table, Database::Access::kRead).run("SELECT optima FROM chunks");
  const std::string intact = contents(table);
  // Flips a bit in one chunk after another, until it has hit that roll's.
  for (const Database::Row& chunk : chunks) {
    std::string bytes = intact;
    bytes.at(bytes.find(chunk[0]) + 5) ^= 1;
    scratch.write("table.db", bytes);
    if (run(lookup).status != 0) break;
  }
  EXPECT_THAT(refusal_of(lookup), AllOf(HasSubstr("is damaged"), HasSubstr("command again")));
  const Outcome again = run(solve_six());
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.err, HasSubstr("damaged"));
  EXPECT_THAT(run(lookup).out, HasSubstr("optimum 31"));
  EXPECT_EQ(tsv(), known_tsv());
}

TEST_F(TableProgram, KeepsTheIntactChunksOfATableThatWasCutShort) {
  run(solve_six());
  const std::string whole = contents(table);
  for (const std::size_t cut : {100, 4096, 10'000}) {
    scratch.write("table.db", whole.substr(0, whole.size() - cut));
    const Outcome again = run(solve_six());
    EXPECT_EQ(again.status, 0) << cut;
    EXPECT_THAT(again.err, HasSubstr("keeping the intact chunks")) << cut;
    EXPECT_EQ(tsv(), known_tsv()) << cut;
  }
  scratch.write("table.db", whole.substr(0, whole.size() - 4096));
  EXPECT_THAT(refusal_of(on_table("stats")), HasSubstr("keeps all that is intact"));
  // Without its header, the cure is not the command that has just been refused.
  for (const std::size_t left : {50, 1000, 4096}) {
    scratch.write("table.db", whole.substr(0, left));
    EXPECT_THAT(refusal_of(solve_six()), HasSubstr("remove it or name another file")) << left;
  }
}

TEST_F(TableProgram, RunsAloneInTheShellOfSrun) {
  for (const char* program : {CUBES_TABLE_PROGRAM, CUBES_TABLE_NO_MPI}) {
    Command solve = solve_six();
    solve[0] = program;
    const Command shell = with({"SLURM_STEP_NUM_TASKS=4", "PMI_SIZE=4", "SLURM_PTY_PORT=40000"});
    EXPECT_EQ(run(shell + solve).status, 0) << program;
  }
}

// Copies made in the middle of a change have no locks on them, as on another node of a cluster.
TEST_F(TableProgram, ReadersLeaveAWritersJournalAlone) {
  run(solve_six());
  const std::string writers = scratch.write("writers.db", contents(table));
  Database writer(writers, Database::Access::kWrite);
  for (const char* sql :
       {"PRAGMA cache_size = 1", "BEGIN", "UPDATE chunks SET optima = zeroblob(50000)"}) {
    writer.run(sql);
  }
  const std::string half_changed = contents(writers);
  scratch.write("table.db", half_changed);
  const std::string journal = scratch.write("table.db-journal", contents(writers + "-journal"));

  EXPECT_THAT(refusal_of(on_table("stats")), HasSubstr("-journal"));
  EXPECT_THAT(refusal_of(on_table("lookup") + Command{"--roll", "aafhiq"}), HasSubstr("-journal"));
  EXPECT_TRUE(contents(table) == half_changed && std::filesystem::exists(journal));
  const Outcome next_writer = run(solve_six());
  EXPECT_THAT(next_writer.err, testing::Not(HasSubstr("damaged")));
  EXPECT_EQ(tsv(), known_tsv());
}

TEST_F(TableProgram, NamesMissingLocksAsTheCause) {
  scratch.write("table.db", contents(data_path("table-v1.db")));
  // The loader cannot preload from a path with a space.
  std::filesystem::create_symlink(CUBES_NO_LOCKS, scratch.path("no_locks.so"));
  for (const int error : {ENOLCK, ENOSYS}) {
    const Command no_locks =
        with({"LD_PRELOAD=" + scratch.path("no_locks.so"), "ASAN_OPTIONS=verify_asan_link_order=0",
              "CUBES_LOCK_ERROR=" + std::to_string(error)});
    EXPECT_THAT(refusal_of(no_locks + solve_six()), HasSubstr("no file locks"));
    EXPECT_THAT(refusal_of(no_locks + on_table("stats")), HasSubstr("no file locks"));
  }
}

TEST_F(TableProgram, LacksOnlyTheClusterWithoutMpi) {
  Command solve = solve_six();
  solve[0] = CUBES_TABLE_NO_MPI;
  EXPECT_THAT(refusal_of(with({"OMPI_COMM_WORLD_SIZE=3"}) + solve), HasSubstr("built without it"));
  EXPECT_EQ(run(solve).status, 0);
  EXPECT_EQ(tsv(), known_tsv());
}

TEST_F(TableProgram, GoesOnWithTheFirstEditionOfTheOffensiveWords) {
  const Command solve = on_table("solve") + Command{"--cubes", data_path("first-edition/dice.txt")};
  scratch.write("table.db", contents(data_path("first-edition/family-safe.db")));
  EXPECT_EQ(refusal_of(solve + Command{"--family-safe"}), "accepted");
  EXPECT_THAT(refusal_of(solve), HasSubstr("family_safe"));
  scratch.write("table.db", contents(data_path("first-edition/own-list.db")));
  EXPECT_EQ(
      refusal_of(solve + Command{"--family-safe", "--words", data_path("first-edition/words.txt")}),
      "accepted");
}

TEST_F(TableProgram, OpensAndFinishesATableOfVersionOne) {
  for (const char* name : {"table-v1.db", "table-v1-counted.db"}) {
    scratch.write("table.db", contents(data_path(name)));
    EXPECT_THAT(tsv(), HasSubstr("partial"));
    EXPECT_EQ(run(solve_six({})).status, 0);  // it finds the first edition by itself
    EXPECT_EQ(tsv(), known_tsv());
    EXPECT_THAT(run(on_table("lookup") + Command{"--roll", "aafhiq"}).out, HasSubstr("optimum 31"));
  }
}

TEST(Sample, IsTheSameOnAnyThreadsAndHoldsTheExactMean) {
  const Command sample{"cubes-table", "sample",  "3000",
                       "--json",      "--cubes", data_path("inputs/cubes/clean.txt"),
                       "--lexicon",   "large-1"};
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

TEST(Sample, SpeaksOfNoSolutionOnlyWhereThereCanBeNone) {
  const Command sample{"cubes-table", "sample", "20"};
  EXPECT_THAT(run(sample).out, AllOf(HasSubstr("Mean"), testing::Not(HasSubstr("No solution"))));
  EXPECT_THAT(run(sample + Command{"--use-all"}).out, HasSubstr("No solution"));
}

TEST_F(TableProgram, RefusesAGameWithoutDice) {
  const Command game{"--game", "bananagrams"};
  EXPECT_THAT(refusal_of(on_table("solve") + game), HasSubstr("needs dice"));
  EXPECT_THAT(refusal_of(Command{"cubes-table", "sample", "5"} + game), HasSubstr("needs dice"));
  EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

}  // namespace
}  // namespace cubes::test
