// What the report shows, as the programs wrote it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "common/game/game.h"
#include "common/game/grid.h"

namespace cubes::report {

/// How many there are of each value or score.
using Histogram = std::map<int, std::uint64_t>;

struct ScoredWord {
  std::string text;
  int score = 0;
  bool across = false;
};

struct BestGrid {
  Grid grid;
  std::string roll;
  std::vector<ScoredWord> words;
  std::string unused;
};

/// A game's proved maximum under some rules.
struct Maximum {
  Game game;  ///< With those rules, but for the bans, which are only counted.
  std::size_t bans = 0;
  std::string list;
  std::uint64_t list_words = 0;
  int score = 0;
  std::vector<BestGrid> grids;
  bool all_grids_listed = false;
};

/// One pass of the search over the families.
struct Round {
  int target = 0;
  std::uint64_t families = 0;
  std::uint64_t searched = 0;
  std::uint64_t survivors = 0;
};

struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

struct Sample {
  std::uint64_t throws = 0;
  std::uint64_t seed = 0;
  Estimate mean;
  Estimate no_loss;
  Histogram scores;
};

/// All but `maxima` belong to the first of them.
struct Figures {
  std::vector<Maximum> maxima;
  std::vector<std::string> merged_letters;
  std::vector<Round> rounds;
  Histogram rolls_by_value;
  Sample sample;
};

/// Throws InputError for a file of another kind, an unproved score, or a sample of another game.
Figures read_figures(const std::vector<std::string>& maxima, const std::string& rolls_by_value,
                     const std::string& sample);

}  // namespace cubes::report
