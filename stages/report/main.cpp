// cubes-report: one page of results, from what the other programs wrote.
#include "common/cli/program.h"
#include "common/files/files.h"
#include "report/figures.h"
#include "report/sections.h"

int main(int argc, char** argv) {
  using namespace cubes;
  Program program("cubes-report", "Writes the page of results. `make report` runs it.");
  std::vector<std::string> maxima;
  std::vector<std::string> without;
  std::optional<std::string> rolls;
  std::optional<std::string> best;
  std::optional<std::string> worst;
  std::optional<std::string> sample;
  std::optional<std::string> out;
  program.texts("--maximum", "FILE", maxima, "From cubes-solve --json; the first is the headline")
      .required();
  program.texts("--without", "FILE", without,
                "The same with --ban, for each word of the first grid");
  program.text("--rolls-by-value", "FILE", rolls, "From cubes-rolls --histogram").required();
  program.text("--best-rolls", "FILE", best, "From cubes-solve --best").required();
  program.text("--worst-rolls", "FILE", worst, "From cubes-solve --worst").required();
  program.text("--sample", "FILE", sample, "From cubes-table sample --json").required();
  program.text("--out", "FILE", out, "The page").required();
  return program.run(argc, argv, [&] {
    write_file(*out, report::page(
                         report::read_figures({maxima, without, *rolls, *best, *worst, *sample})));
    return Status::kDone;
  });
}
