#include "solve/cli/session.h"

#include <vector>

#include "common/game/error.h"

namespace cubes {

void Request::add(const Options& options) {
  constexpr std::uint64_t kMostGrids = 1'000'000'000;

  const Options maximum = options.under("The game's maximum (unless another job is named)");
  maximum.number("--top", "N", top, 1, UINT64_MAX, "Only among the N most valuable rolls");
  maximum.text("--ranking", "FILE", ranking, "The ranking that cubes-rolls --out compiled");

  const Options one = options.under("One roll");
  one.text("--roll", "LETTERS", roll, "Its best grid, for up to 300 tiles; * is a blank");
  one.text("--keep", "GRID", keep, "Only grids that hold these of its tiles, lying as they do");
  one.text("--grid", "TEXT", grid, "Also score this grid of yours, such as QI./IF./.SH");

  const Options many = options.under("Many rolls");
  many.text("--rolls", "FILE", rolls, "Each roll of a file, as roll, score and grid");
  many.flag("--jsonl", jsonl, "One JSON object a line, at once; go on after a bad line");

  const Options extremes = options.under("The best and the worst rolls");
  extremes.number("--best", "N", best, 1, UINT64_MAX, "The N rolls with the highest optimum");
  extremes.number("--worst", "N", worst, 1, UINT64_MAX, "The N rolls with the lowest");

  const Options output = options.under("Output and time");
  output.number("--max-grids", "N", max_grids, 1, kMostGrids,
                "How many tied grids to list: 100 for the game, 1 for a roll");
  output.flag("--count", count, "Also count the best grids");
  output.flag("--familiar", familiar,
              "Show a best grid with the fewest rare words, as --roll does");
  output.text("--out", "DIR", out, "Also write best.txt and best.json there");
  output.text("--svg", "FILE", svg, "Also draw the grid that is shown");
  output.seconds("--time-limit", time_limit, "Stop early, with the best so far and exit status 3");

  setup.add_limits(options);
  setup.add_dice(options);
  setup.add_words(options);
  setup.add_rules(options);
}

void Request::refuse_conflicts(bool json) const {
  const auto refuse = [](bool wrong, const std::string& cause, const std::string& cure) {
    if (wrong) throw InputError("bad_usage", {"usage"}, cause, cure);
  };
  std::vector<std::string> jobs;
  if (roll) jobs.emplace_back("--roll");
  if (rolls) jobs.emplace_back("--rolls");
  if (top) jobs.emplace_back("--top");
  if (best) jobs.emplace_back("--best");
  if (worst) jobs.emplace_back("--worst");
  if (jobs.size() > 1) refuse(true, jobs[0] + " and " + jobs[1] + " are two jobs", "give one");

  refuse(grid && !roll, "--grid needs the roll that it is laid from",
         "add --roll, or judge the grid alone with cubes-check");
  refuse(keep && !roll, "--keep needs the roll that it is part of",
         "add --roll with all the tiles, the kept ones too");
  refuse(keep && grid, "--keep and --grid are two questions", "give one");
  refuse(jsonl && !rolls, "--jsonl answers the lines of a file", "add --rolls FILE, or use --json");
  refuse(jsonl && json, "--json and --jsonl are two formats", "give one");
  refuse((rolls || best || worst) && (out || svg), "--out and --svg are for one roll or a maximum",
         "send the output to a file with >, and draw a grid with cubes-check --grid --svg");
  refuse(rolls && max_grids && !jsonl, "--rolls prints one grid for each roll",
         "add --jsonl to list more");
  refuse((best || worst) && (max_grids || count), "--best and --worst print one grid for each roll",
         "pipe them into cubes-solve --rolls - --jsonl, which takes --max-grids and --count");
}

}  // namespace cubes
