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
  cubes::TableRequest request;
  const Options sample = program.command("sample", "Estimate the distribution of the optimum");
  const Options solve = program.command("solve", "Solve every roll, or go on where it stopped");
  const Options lookup = program.command("lookup", "Print a roll's optimum and its percentile");
  const Options stats = program.command("stats", "Print a table's distribution");

  sample.number("throws", "N", request.throws, 1, UINT64_MAX, "How many random throws").required();
  sample.number("--seed", "S", request.seed, 0, UINT64_MAX, "Which throws; 1 unless told");
  for (const Options& command : {solve, lookup, stats}) {
    command.text("--table", "FILE", request.table, "The table, an SQLite file").required();
  }
  for (const Options& command : {sample, solve}) {
    command.seconds("--time-limit", request.time_limit, "Stop early, with exit status 3");
    request.setup.add_dice(command);
    request.setup.add_words(command);
    request.setup.add_rules(command);
  }
  lookup.text("--roll", "LETTERS", request.roll, "The roll; * is a blank").required();
  stats.flag("--tsv", request.tsv, "Print score, unique rolls and throws, separated by tabs");

  return program.run(argc, argv, [&] {
    if (sample.chosen()) return run_sample(request, program);
    if (solve.chosen()) return run_solve(request, program);
    return lookup.chosen() ? run_lookup(request, program) : run_stats(request, program);
  });
}
