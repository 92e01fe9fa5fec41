// cubes-report: one page of results, from what the other programs wrote.
#include "common/cli/program.h"
#include "common/files/files.h"
#include "report/sections.h"

int main(int argc, char** argv) {
  using namespace cubes;
  Program program("cubes-report", "Writes the page of results. `make report` runs it.");
  report::Paths paths;
  std::string out;
  program
      .texts("--maximum", "FILE", paths.maxima,
             "From cubes-solve --json; the first is the headline")
      .required();
  program.texts("--without", "FILE", paths.without_a_word,
                "The same with --ban, for each word of the first grid");
  program.text("--rolls-by-value", "FILE", paths.rolls_by_value, "From cubes-rolls --histogram")
      .required();
  program.text("--best-rolls", "FILE", paths.best_rolls, "From cubes-solve --best").required();
  program.text("--worst-rolls", "FILE", paths.worst_rolls, "From cubes-solve --worst").required();
  program.text("--sample", "FILE", paths.sample, "From cubes-table sample --json").required();
  program.text("--out", "FILE", out, "The page").required();
  return program.run(argc, argv, [&] {
    write_file(out, report::page(report::read_figures(paths)));
    return Status::kDone;
  });
}
