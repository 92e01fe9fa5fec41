// What the tests of the program cubes-table share.
#pragma once

#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "programs/run_program.h"

namespace cubes::test {

inline Command operator+(Command a, const Command& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

class TableProgram : public testing::Test {
 protected:
  Command on_table(const std::string& command) const {
    return {CUBES_TABLE_PROGRAM, command, "--table", table};
  }
  /// The known answers are those of the first edition.
  Command solve_six(const Command& list = {"--lexicon", "large-1"}) const {
    return on_table("solve") + Command{"--cubes", data_path("inputs/cubes/clean.txt")} + list;
  }
  /// Far too large to finish.
  Command solve_twelve() const {
    return on_table("solve") + Command{"--game", "qless", "--lexicon", "common", "--threads", "1"};
  }
  /// Goes before a command, to run it with more variables in its environment.
  static Command with(const Command& variables) { return Command{"/usr/bin/env"} + variables; }

  /// The message of a command that is refused, or "accepted".
  static std::string refusal_of(const Command& command) {
    const Outcome outcome = run(command);
    return outcome.status == 2 ? outcome.err : "accepted";
  }
  std::string tsv() const { return run(on_table("stats") + Command{"--tsv"}).out; }
  static std::string known_tsv() { return contents(data_path("answers/table-6-default.tsv")); }
  std::uint64_t solved() const {
    const Outcome stats = run(on_table("stats") + Command{"--json"});
    if (stats.status != 0) return 0;
    return nlohmann::json::parse(stats.out)["solved"].get<std::uint64_t>();
  }

  /// Waits until a running writer has solved more than that many rolls, and returns how many.
  std::uint64_t wait_for_more_than(std::uint64_t rolls) const {
    for (int i = 0; i < 1000; ++i) {
      if (const std::uint64_t now = solved(); now > rolls) return now;
      std::this_thread::sleep_for(std::chrono::milliseconds(300));
    }
    ADD_FAILURE() << "no more than " << rolls << " rolls were solved";
    return rolls;
  }
  void expect_to_go_on_from(std::uint64_t rolls) const {
    Process again(solve_twelve());
    // A killed writer may have saved more, and a signal is only orderly once the work has begun.
    wait_for_more_than(wait_for_more_than(rolls - 1));
    again.signal(SIGINT);
    EXPECT_EQ(again.finish().status, 3);
    EXPECT_GT(solved(), rolls);
  }

  const Scratch scratch;
  const std::string table = scratch.path("table.db");
};

}  // namespace cubes::test
