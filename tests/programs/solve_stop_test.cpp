// cubes-solve when it is stopped, and when its output cannot be written.
#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "programs/solve.h"

namespace cubes::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// A count that would take years.
Command endless(Command arguments) {
  arguments.insert(arguments.end(), {"--roll", "********aeinorst", "--count", "--threads", "1"});
  return solve(arguments);
}

TEST(SolveStop, StopsAtTheTimeLimitWithATrueBound) {
  const json stopped = solve_json({"--time-limit", "0"}, 3);
  EXPECT_EQ(stopped["proved"], false);
  EXPECT_GE(stopped["upper_bound"], 110);
}

TEST(SolveStop, TheTimeLimitInterruptsLoadingAList) {
  const auto stopped_while_loading = [](Command arguments) {
    arguments.insert(arguments.end(), {"--words", "-", "--time-limit", "0.01", "--json"});
    Process process(solve(arguments));  // the list never ends
    std::string printed;
    for (std::string line; !(line = process.read_line()).empty();) printed += line;
    EXPECT_EQ(process.finish().status, 3);
    json stopped = json::parse(printed);
    EXPECT_EQ(stopped["stopped"], true);
    return stopped;
  };
  EXPECT_EQ(stopped_while_loading({"--roll", "quiz", "--grid", "QI"})["upper_bound"], 44);
  EXPECT_GE(stopped_while_loading({})["upper_bound"], 118);
  EXPECT_EQ(stopped_while_loading({"--best", "3"})["proved"], false);
  EXPECT_EQ(stopped_while_loading({"--rolls", "/dev/null"})["rolls"].size(), 0);
}

TEST(SolveStop, AnInterruptWhileLoadingGivesWholeJson) {
  for (Command job : std::vector<Command>{{"--words", "-"},
                                          {"--words", "-", "--roll", "quiz"},
                                          {"--words", "-", "--worst", "1"},
                                          {"--ban-file", "-"}}) {
    job.emplace_back("--json");
    Process process(solve(job));
    // It is more than a pipe holds, so the list is being read when this returns.
    process.write(std::string(std::size_t{1} << 20, '\n'));
    process.signal(SIGINT);
    std::string printed;
    for (std::string line; !(line = process.read_line()).empty();) printed += line;
    EXPECT_EQ(process.finish().status, 3);
    EXPECT_EQ(json::parse(printed)["stopped"], true);
  }
}

TEST(SolveStop, ASlowRollShowsProgressAndAnInterruptKeepsEarlierFiles) {
  const Scratch scratch;
  scratch.write("best.json", "earlier");
  Process process(endless({"--out", scratch.path(), "--json"}));
  for (int waits = 0; process.log().find("the best score") == std::string::npos; ++waits) {
    ASSERT_LT(waits, 10'000) << "no progress is shown";
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  process.signal(SIGINT);
  const Outcome outcome = process.finish();
  EXPECT_EQ(outcome.status, 3);
  const json stopped = json::parse(outcome.out);
  EXPECT_LE(stopped.at("score").get<int>(), stopped["upper_bound"]);
  EXPECT_EQ(stopped.at("count"), nullptr);
  EXPECT_GE(stopped.at("count_at_least"), 1);
  EXPECT_EQ(run({"cubes-check", "-"}, outcome.out).status, 0);
  EXPECT_EQ(contents(scratch.path("best.json")), "earlier");
}

TEST(SolveStop, ASecondInterruptEndsItAtOnce) {
  // Nobody reads the output, so the first interrupt cannot end the run.
  Process process(
      solve({"--game", "qless", "--roll", "fhjlmoopttxy", "--max-grids", "747", "--json"}));
  const std::string first_line = process.read_line();
  for (int i = 0; i < 5; ++i) {
    process.signal(SIGINT);
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  const Outcome outcome = process.finish();
  EXPECT_EQ(outcome.status, 3);
  EXPECT_FALSE(json::accept(first_line + outcome.out));
}

TEST(SolveStop, ReportsAnUnwritableFileBeforeTheSearch) {
  const Scratch scratch;
  const std::string no_folder = scratch.write("file", "");
  for (const char* option : {"--out", "--svg"}) {
    const Outcome outcome = run(endless({option, no_folder + "/below"}));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("cannot be written"));
  }
}

TEST(SolveStop, AClosedPipeLosesNoFile) {
  const Scratch scratch;
  const Outcome outcome = run(solve({"--roll", "quiz", "--json", "-q", "--out", scratch.path(),
                                     "--svg", scratch.path("a.svg")}),
                              "", {.closed_pipe = true});
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(scratch.names(), ElementsAre("a.svg", "best.json", "best.txt"));
  EXPECT_EQ(run(solve({"--rolls", "-", "--quiet"}), "quiz\n", {.closed_pipe = true}).err, "");
}

TEST(SolveStop, AFullDiskLosesNeitherTheAnswerNorTheEarlierFile) {
  const Scratch scratch;
  scratch.write("best.json", "earlier");
  const Outcome full =
      run(solve({"--roll", "quiz", "--out", scratch.path()}), "", {.file_size_limit = 400});
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.out, StartsWith("Highest score for iquz"));
  EXPECT_EQ(contents(scratch.path("best.json")), "earlier");
}

TEST(SolveStop, ReplacesAllTheFilesOrNone) {
  const Scratch scratch;
  const Command command = solve({"--roll", "quiz", "--out", scratch.path()});
  run(command);
  const std::size_t text_size = contents(scratch.path("best.txt")).size();
  ASSERT_GT(contents(scratch.path("best.json")).size(), text_size);
  for (const std::string& name : scratch.names()) scratch.write(name, "earlier");
  EXPECT_EQ(run(command, "", {.file_size_limit = text_size}).status, 2);
  EXPECT_THAT(scratch.names(), ElementsAre("best.json", "best.txt"));
  for (const std::string& name : scratch.names())
    EXPECT_EQ(contents(scratch.path(name)), "earlier");
}

}  // namespace
}  // namespace cubes::test
