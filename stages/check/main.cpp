// cubes-check: judges a typed grid, or every grid of a results file.
#include <fmt/format.h>

#include "check/claims.h"
#include "check/verdict_output.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/options.h"
#include "rolls/odds.h"

using namespace cubes;

namespace {

struct Arguments {
  std::optional<std::string> file, grid, roll, svg;
};

Status check_grid(const Arguments& arguments, const Setup& setup, bool json) {
  std::optional<Hand> roll;
  if (arguments.roll) roll = parse_hand(*arguments.roll, setup.spelling, {"--roll"});
  if (const auto note = roll ? note_on(*roll, setup.game) : std::nullopt) log_warning(*note);
  const Grid grid = parse_grid(*arguments.grid, setup.spelling, {"--grid"}, roll);
  require_box_to_apply(setup.game.rules, grid, {"--grid"});
  const Verdict verdict = judge(setup, grid, roll);
  const std::string& list = setup.dictionary.name;
  if (arguments.svg) write_file(*arguments.svg, verdict_svg(verdict, setup));
  if (json) {
    print(verdict_json(verdict, setup.game, {{"word_list", list}}) + "\n");
  } else {
    const bool has_score = verdict.legal() && setup.game.scored();
    print(fmt::format("{}\n{}{} (word list: {}){}\n{}", verdict_text(verdict, setup.game),
                      verdict.legal() ? "Legal" : "Illegal",
                      has_score ? fmt::format(": score {}", verdict.score) : "", list,
                      verdict.legal() ? "" : ":", faults_text(verdict)));
  }
  return verdict.legal() ? Status::kDone : Status::kFault;
}

std::string tally_text(const Tally& tally) {
  std::string text =
      fmt::format("Checked {} (word list: {}): {}.\n", counted(tally.grids, "grid"),
                  tally.word_list, tally.faults == 0 ? "no fault" : counted(tally.faults, "fault"));
  if (tally.unsolved > 0) {
    text += "Not checked, since it takes a search: " + counted(tally.unsolved, "claim") +
            " of no solution.\n";
  }
  if (tally.open > 0) {
    text += "Nothing to check: " + counted(tally.open, "search", "searches") +
            " found no grid, and ruled none out.\n";
  }
  if (!tally.differences.empty()) text += "It was judged by rules that it was not made with.\n";
  return text;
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
  Json texts = Json::array();
  Json details = Json::array();
  const auto report = [&](const Diagnostic& fault) {
    // A file's many faults would only repeat their cures.
    const std::string text = Diagnostic("", {fault.source, fault.line}, fault.cause).text;
    if (!json) print(text + "\n");
    if (texts.size() == kMostListed) return;
    texts.push_back(text);
    details.push_back(message_json(fault));
  };
  Tally tally{report, log_note};
  check_results(std::move(lines), setup, tally);
  print(json ? dump({{"legal", tally.faults == 0},
                     {"grids", tally.grids},
                     {"unsolved", tally.unsolved},
                     {"open", tally.open},
                     {"fault_count", tally.faults},
                     {"faults", texts},
                     {"fault_details", details},
                     {"differences", tally.differences},
                     {"word_list", tally.word_list}})
             : tally_text(tally));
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
  Arguments arguments;
  const Options what = program.under("What to check");
  const Option file = what.text("FILE", "", arguments.file,
                                "A best.json, or the TSV or JSON that cubes-solve printed");
  const Option grid = what.text("--grid", "TEXT", arguments.grid,
                                "Rows joined by /; . is an empty cell, lower case a blank")
                          .excludes(file);
  what.text("--roll", "LETTERS", arguments.roll, "The roll or hand that the grid is laid from")
      .needs(grid);
  what.text("--svg", "FILE", arguments.svg, "Also draw the grid").needs(grid);
  SetupOptions options;
  options.add_dice(program);
  options.add_words(program);
  options.add_rules(program);
  options.add_limits(program);

  return program.run(argc, argv, [&] {
    if (!arguments.file && !arguments.grid) {
      throw InputError("bad_usage", {"usage"}, "there is nothing to check",
                       "give a results file, or --grid TEXT");
    }
    const Setup setup = options.load();
    return arguments.grid ? check_grid(arguments, setup, program.json())
                          : check_file(*arguments.file, setup, program.json());
  });
}
