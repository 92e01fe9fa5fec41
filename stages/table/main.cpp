#include "table/commands.h"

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
