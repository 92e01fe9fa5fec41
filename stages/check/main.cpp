// cubes-check: judges a typed grid, or every grid of a results file.
#include "check/judge.h"
#include "check/note.h"
#include "check/report.h"
#include "check/results.h"
#include "common/cli/program.h"
#include "common/draw/draw.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/options.h"

using namespace cubes;

namespace {

struct Request {
  std::optional<std::string> file, grid, roll, svg;
};

Status check_grid(const Request& request, const Setup& setup, bool json) {
  std::optional<Hand> roll;
  if (request.roll) roll = parse_hand(*request.roll, setup.spelling, {"--roll"});
  if (const auto note = roll ? note_on(*roll, setup.game) : std::nullopt) log_warning(*note);
  const Grid grid = parse_grid(*request.grid, setup.spelling, {"--grid"}, roll);
  require_box_to_apply(setup.game.rules, grid, {"--grid"});
  const Verdict verdict = judge(setup, grid, roll);
  const std::string& list = setup.dictionary.name;
  if (request.svg) {
    write_file(*request.svg, verdict.legal()
                                 ? captioned_svg(grid, setup.game, verdict.score, list)
                                 : grid_svg(grid, setup.game, "Illegal · word list: " + list));
  }
  print(json ? grid_report_json(verdict, setup) : grid_report(verdict, setup));
  return verdict.legal() ? Status::kDone : Status::kFault;
}

Status check_file(const std::string& path, const Setup& setup, bool json) {
  constexpr std::size_t kMostListed = 1000;  // in JSON, which must hold them to the end
  InputFile file(path);
  Lines lines(
      [&](char* buffer, std::size_t size) {
        flush_output();  // before waiting on a pipe
        return file.read(buffer, size);
      },
      file.name(), setup.settings.encoding);
  std::vector<Diagnostic> faults;
  const auto report = [&](const Diagnostic& fault) {
    if (!json) print(fault_line(fault) + "\n");
    if (faults.size() < kMostListed) faults.push_back(fault);
  };
  const Tally tally = check_results(lines, setup, {report, log_note});
  print(json ? tally_json(tally, faults) : tally_text(tally));
  return tally.faults == 0 ? Status::kDone : Status::kFault;
}

}  // namespace

int main(int argc, char** argv) {
  Program program(
      "cubes-check",
      "Judge a grid, or every grid and score of a results file. Exit status 1 means a fault.",
      "Examples:\n"
      "  cubes-check --grid QI./IF./.SH --roll qiifshx\n"
      "  cubes-check --grid QI./IF./.SH --svg grid.svg\n"
      "  cubes-check results/best.json");
  Request request;
  const Options what = program.under("What to check");
  const Option file = what.text("FILE", "", request.file,
                                "A best.json, or the TSV or JSON that cubes-solve printed");
  const Option grid = what.text("--grid", "TEXT", request.grid,
                                "Rows joined by /; . is an empty cell, lower case a blank")
                          .excludes(file);
  what.text("--roll", "LETTERS", request.roll, "The roll or hand that the grid is laid from")
      .needs(grid);
  what.text("--svg", "FILE", request.svg, "Also draw the grid").needs(grid);
  SetupOptions options;
  options.add_dice(program);
  options.add_words(program);
  options.add_rules(program);
  options.add_limits(program);

  return program.run(argc, argv, [&] {
    if (!request.file && !request.grid) {
      throw InputError("bad_usage", {"usage"}, "there is nothing to check",
                       "give a results file, or --grid TEXT");
    }
    const Setup setup = options.load(SetupOptions::DiceUse::kOptional);
    return request.grid ? check_grid(request, setup, program.json())
                        : check_file(*request.file, setup, program.json());
  });
}
