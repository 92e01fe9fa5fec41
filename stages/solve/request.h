// What cubes-solve is asked to do.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/cli/game_options.h"
#include "dict/word_options.h"

namespace cubes {

struct Request {
  void add(const Options& options) {
    const Options what = options.under("What to solve (the game's maximum, unless told)");
    const Option one = what.text("--roll", "LETTERS", roll, "One roll's optimum; * is a blank");
    what.text("--grid", "TEXT", grid, "Also score this grid of yours, such as QI./IF./.SH")
        .needs(one);
    const Option batch =
        what.text("--rolls", "FILE", rolls, "Each roll of a file, as roll, score and grid")
            .excludes(one);
    what.number("--top", "N", top, 1, UINT64_MAX, "The best among the first N rolls of the ranking")
        .excludes(one)
        .excludes(batch);
    what.text("--ranking", "FILE", ranking, "The ranking that cubes-rolls --out compiled");
    what.seconds("--time-limit", time_limit, "Stop early, with the best so far and exit status 3");

    const Options output = options.under("Output");
    output
        .number("--max-grids", "N", max_grids, 1, kMostGrids,
                "How many tied grids to list: 100 for the game, 1 for a roll")
        .excludes(batch);
    output.text("--out", "DIR", out, "Also write best.txt and best.json there").excludes(batch);
    output.text("--svg", "FILE", svg, "Also draw the first grid").excludes(batch);
    game.add_dice(options);
    words.add(options);
    game.add_rules(options);
  }

  static constexpr std::uint64_t kMostGrids = 1'000'000'000;

  GameOptions game;
  WordOptions words;
  std::optional<std::string> roll, grid, rolls, ranking, out, svg;
  std::optional<std::uint64_t> top, max_grids;
  std::optional<double> time_limit;
};

}  // namespace cubes
