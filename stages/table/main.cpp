// cubes-table and its four commands.
#include <fmt/format.h>
#include <cstdint>
#include <optional>
#include <string>

#include "common/cli/progress_line.h"
#include "common/cli/stopper.h"
#include "common/input/typed.h"
#include "common/setup/options.h"
#include "common/setup/terms.h"
#include "solve/core/parallel.h"
#include "table/output/output.h"
#include "table/sample.h"
#include "table/store/optima_store.h"
#include "table/work/fill.h"

namespace cubes {
namespace {

struct Arguments {
  SetupOptions setup;
  std::optional<std::string> table, roll;
  std::optional<std::uint64_t> throws, seed;
  std::optional<double> time_limit;
  bool tsv = false;
};

/// Loads the game and the words, and runs `work(job, setup)` on the threads, showing its progress.
template <class Work>
auto run_job(const Arguments& arguments, const Program& program, const std::string& unit,
             const Work& work) {
  const Stopper stopper(arguments.time_limit);
  std::optional<Setup> loaded;
  stopper.guard_loading(
      [&] {
        loaded = arguments.setup.load();
        loaded->require_dice();
      },
      [] { log_warning("it was stopped while the inputs were being read"); });
  const Setup& setup = *loaded;
  ProgressLine line(program.quiet());
  const auto report = [&](const Progress& progress) {
    line.update([&] { return progress_text(progress.done, progress.total, unit); });
  };
  const Job job{{.should_stop = [&] { return stopper.due(); }, .report = report},
                setup.game,
                setup.dictionary.trie};
  return on_threads(program.threads(), [&] { return work(job, setup); });
}

Status run_sample(const Arguments& arguments, const Program& program) {
  const std::uint64_t seed = arguments.seed.value_or(1);
  const Json report =
      run_job(arguments, program, "throws", [&](const Job& job, const Setup& setup) {
        return sample_report(sample(job, *arguments.throws, seed), seed, terms_json(setup));
      });
  print(program.json() ? dump(report) : sample_text(report));
  return report.at("throws") == *arguments.throws ? Status::kDone : Status::kStopped;
}

Status run_solve(const Arguments& arguments, const Program& program) {
  const bool has_table =
      run_job(arguments, program, "rolls", [&](const Job& job, const Setup& setup) {
        return fill_table(*arguments.table, setup, job.should_stop, job.report);
      });
  if (!has_table) return Status::kDone;
  OptimaStore table(*arguments.table, Database::Access::kRead);
  const Json report = stats_report(table.distribution(), table.header());
  print(program.json() ? dump(report)
                       : fmt::format("{} of {} are solved; {}\n",
                                     with_commas(report.at("solved").get<std::uint64_t>()),
                                     counted(report.at("rolls"), "roll"),
                                     report.at("partial") ? "the same command goes on"
                                                          : "cubes-table stats sums them up"));
  return report.at("partial") ? Status::kStopped : Status::kDone;
}

Status run_lookup(const Arguments& arguments, const Program& program) {
  OptimaStore table(*arguments.table, Database::Access::kRead);
  const Header header = table.header();
  const Roll roll = Roll(
      parse_hand(*arguments.roll, Spelling(header.game().alphabet, false), {"--roll"}, kMaxDice));
  const Chunks chunks = header.chunks();
  const std::optional<Chunks::Place> place = chunks.locate(roll);
  if (!place) {
    throw InputError("not_a_throw", {"--roll"},
                     "the table's " + counted(header.game().dice.size(), "die", "dice") +
                         " cannot show " + quote(*arguments.roll),
                     "give one face of each die, or use cubes-solve --roll for any letters");
  }
  const Optimum optimum =
      table.load(place->chunk, chunks.size_of(place->chunk)).optima[place->index];
  const Json report = lookup_report(roll, optimum, table.distribution(), header);
  print(program.json() ? dump(report) : lookup_text(report));
  return Status::kDone;
}

Status run_stats(const Arguments& arguments, const Program& program) {
  if (arguments.tsv && program.json()) {
    throw InputError("bad_usage", {"usage"}, "--tsv and --json exclude each other",
                     "give one of them");
  }
  OptimaStore table(*arguments.table, Database::Access::kRead);
  const Header header = table.header();
  const Distribution solved = table.distribution();
  const Json report = stats_report(solved, header);
  if (arguments.tsv) {
    if (report.at("partial")) log_warning("the table is partial");
    print(stats_tsv(solved, header));
  } else {
    print(program.json() ? dump(report) : stats_text(report));
  }
  return Status::kDone;
}

}  // namespace
}  // namespace cubes

int main(int argc, char** argv) {
  using cubes::Options;
  cubes::Program program("cubes-table",
                         "Solves every roll of a game, or a sample, and gives the statistics.",
                         "Examples:\n"
                         "  cubes-table sample 10000\n"
                         "  cubes-table solve --game qless --table qless.db\n"
                         "  mpirun -n 8 --bind-to none cubes-table solve --table all.db\n"
                         "  cubes-table lookup --table all.db --roll abcghiilqrsuuz");
  cubes::Arguments arguments;
  const Options sample = program.command("sample", "Estimate the distribution of the optimum");
  const Options solve = program.command("solve", "Solve every roll, or go on where it stopped");
  const Options lookup = program.command("lookup", "Print a roll's optimum and its percentile");
  const Options stats = program.command("stats", "Print a table's distribution");

  sample.number("throws", "N", arguments.throws, 1, UINT64_MAX, "How many random throws")
      .required();
  sample.number("--seed", "S", arguments.seed, 0, UINT64_MAX, "Which throws; 1 unless told");
  for (const Options& command : {solve, lookup, stats}) {
    command.text("--table", "FILE", arguments.table, "The table, an SQLite file").required();
  }
  for (const Options& command : {sample, solve}) {
    command.seconds("--time-limit", arguments.time_limit, "Stop early, with exit status 3");
    arguments.setup.add_dice(command);
    arguments.setup.add_words(command);
    arguments.setup.add_rules(command);
  }
  lookup.text("--roll", "LETTERS", arguments.roll, "The roll; * is a blank").required();
  stats.flag("--tsv", arguments.tsv, "Print score, unique rolls and throws, separated by tabs");

  return program.run(argc, argv, [&] {
    if (sample.chosen()) return run_sample(arguments, program);
    if (solve.chosen()) return run_solve(arguments, program);
    return lookup.chosen() ? run_lookup(arguments, program) : run_stats(arguments, program);
  });
}
