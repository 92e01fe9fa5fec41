// cubes-check: judges a typed grid, or every grid of a results file.
#include "check/checker.h"
#include "check/report.h"
#include "check/results.h"
#include "common/cli/game_options.h"
#include "common/cli/program.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "dict/word_options.h"

using namespace cubes;

namespace {

Status check_grid(const std::string& text, const std::optional<std::string>& letters,
                  const Setup& setup, const Dictionary& dictionary, bool json) {
  std::optional<Roll> roll;
  if (letters) roll = parse_roll(*letters, setup.spelling, {"--roll"});
  const Grid grid = parse_grid(text, setup.spelling, {"--grid"}, roll);
  const Verdict verdict = Checker(setup.game, dictionary.trie.words()).judge(grid, roll);
  print(json ? verdict_json(verdict, grid, roll, setup.game, dictionary.name)
             : verdict_text(verdict, grid, setup.game, dictionary.name));
  return verdict.legal() ? Status::kDone : Status::kFault;
}

Status check_file(const std::string& path, const Setup& setup, const Dictionary& dictionary,
                  bool json) {
  constexpr std::size_t kMostListed = 1000;  // in JSON, which must hold them to the end
  InputFile file(path);
  Lines lines(
      [&](char* buffer, std::size_t size) {
        flush_output();  // before waiting on a pipe
        return file.read(buffer, size);
      },
      file.name());
  std::vector<std::string> faults;
  const auto report = [&](const Place& place, const std::string& fault) {
    const std::string line = place.source + ":" + std::to_string(place.line) + ": " + fault;
    if (!json) print(line + "\n");
    if (faults.size() < kMostListed) faults.push_back(line);
  };
  const Checker checker(setup.game, dictionary.trie.words());
  const Tally tally =
      check_results(lines, {checker, setup.spelling, dictionary, report, log_warning});
  print(json ? tally_json(tally, faults, dictionary.name) : tally_text(tally, dictionary.name));
  return tally.faults == 0 ? Status::kDone : Status::kFault;
}

}  // namespace

int main(int argc, char** argv) {
  Program program(
      "cubes-check",
      "Judge a grid, or every grid and score of a results file. Exit status 1 means a fault.",
      "Examples:\n"
      "  cubes-check --grid QI./IF./.SH --roll qiifshx\n"
      "  cubes-check results/best.json");
  std::optional<std::string> path;
  std::optional<std::string> grid;
  std::optional<std::string> letters;
  const Options what = program.under("What to check");
  const Option file_option =
      what.text("FILE", "", path, "A best.json, or the output of cubes-solve --rolls");
  const Option grid_option =
      what.text("--grid", "TEXT", grid, "Rows joined by /; . is an empty cell, lower case a blank")
          .excludes(file_option);
  what.text("--roll", "LETTERS", letters, "The roll that the grid is laid from").needs(grid_option);
  WordOptions word_options;
  word_options.add(program);
  GameOptions game_options;
  game_options.add_dice(program);
  game_options.add_rules(program);

  return program.run(argc, argv, [&] {
    if (!path && !grid)
      throw InputError({"usage"}, "there is nothing to check",
                       "give a results file, or --grid TEXT");
    const Setup setup = game_options.load(GameOptions::DiceUse::kOptional);
    const Dictionary dictionary = word_options.load(setup);
    return grid ? check_grid(*grid, letters, setup, dictionary, program.json())
                : check_file(*path, setup, dictionary, program.json());
  });
}
