// cubes-solve: reads the options, and hands over to the job that they name.
#include "solve/cli/session.h"
#include "solve/core/parallel.h"

namespace cubes {
namespace {

void add_options(const Options& options, Arguments& given) {
  const Options maximum = options.under("The game's maximum (unless another job is named)");
  maximum.number("--top", "N", given.top, 1, UINT64_MAX, "Only among the N most valuable rolls");
  maximum.text("--ranking", "FILE", given.ranking, "The ranking that cubes-rolls --out compiled");

  const Options one = options.under("One roll");
  one.text("--roll", "LETTERS", given.roll, "Its best grid, for up to 300 tiles; * is a blank");
  one.text("--keep", "GRID", given.query.keep,
           "Only grids that hold these of its tiles, lying as they do");
  one.text("--grid", "TEXT", given.grid, "Also score this grid of yours, such as QI./IF./.SH");

  const Options many = options.under("Many rolls");
  many.text("--rolls", "FILE", given.rolls, "Each roll of a file, as roll, score and grid");
  many.flag("--jsonl", given.jsonl, "One JSON object a line, at once; go on after a bad line");

  const Options extremes = options.under("The best and the worst rolls");
  extremes.number("--best", "N", given.best, 1, UINT64_MAX, "The N rolls with the highest optimum");
  extremes.number("--worst", "N", given.worst, 1, UINT64_MAX, "The N rolls with the lowest");

  const Options output = options.under("Output and time");
  output.number("--max-grids", "N", given.max_grids, 1, kMostGrids,
                "How many tied grids to list: 100 for the game, 1 for a roll");
  output.flag("--count", given.query.count, "Also count the best grids");
  output.flag("--familiar", given.query.familiar,
              "Show a best grid with the fewest rare words, as --roll does");
  output.text("--out", "DIR", given.out, "Also write best.txt and best.json there");
  output.text("--svg", "FILE", given.svg, "Also draw the grid that is shown");
  output.seconds("--time-limit", given.time_limit,
                 "Stop early, with the best so far and exit status 3");

  given.setup.add_limits(options);
  given.setup.add_dice(options);
  given.setup.add_words(options);
  given.setup.add_rules(options);
}

/// Throws InputError for two jobs, or for an option that its job does not take.
void refuse_conflicts(const Arguments& given, bool json) {
  const auto& [setup, query, roll, grid, rolls, ranking, out, svg, top, best, worst, max_grids,
               time_limit, jsonl] = given;
  const bool keep = !query.keep.empty();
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
  refuse((best || worst) && (max_grids || query.count),
         "--best and --worst print one grid for each roll",
         "pipe them into cubes-solve --rolls - --jsonl, which takes --max-grids and --count");
}

Status run_job(Session& session) {
  const Arguments& given = session.arguments;
  if (given.rolls) return given.jsonl ? run_json_lines(session) : run_roll_list(session);
  return given.best || given.worst ? run_extremes(session) : run_one_answer(session);
}

}  // namespace
}  // namespace cubes

int main(int argc, char** argv) {
  cubes::Program program(
      "cubes-solve", "Finds the best crossword for a roll or a whole game, and proves it best.",
      "Examples:\n"
      "  cubes-solve                              the game's maximum, with every best grid\n"
      "  cubes-solve --require quiz --fit 5x5     the same, among grids within those limits\n"
      "  cubes-solve --roll abcghiilqrsuuz        one roll's optimum\n"
      "  cubes-solve --roll hifiqs --grid QI/IF   how far your grid falls short\n"
      "  cubes-solve --roll hifiqs --keep QI/IF   the best way to finish your grid\n"
      "  cubes-solve --best 20                    the twenty rolls with the highest optimum\n"
      "  cubes-rolls --throw 100 | cubes-solve --rolls - --count");
  cubes::Arguments arguments;
  cubes::add_options(program, arguments);
  return program.run(argc, argv, [&] {
    cubes::refuse_conflicts(arguments, program.json());
    cubes::Session session(arguments, program);
    return cubes::on_threads(program.threads(), [&] { return cubes::run_job(session); });
  });
}
