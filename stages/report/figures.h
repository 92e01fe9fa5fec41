// What the report shows, as the programs wrote it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "check/judge.h"
#include "common/game/answer.h"
#include "common/game/game.h"

namespace cubes::report {

/// How many there are of each value or score.
using Histogram = std::map<int, std::uint64_t>;

/// A grid with its roll, as the judge reads it.
struct BestGrid {
  Play play;
  Verdict verdict;
};

/// A game's proved maximum under some rules.
struct Maximum {
  Game game;  ///< With those rules, but for the bans.
  std::vector<std::string> bans;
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
  std::vector<Maximum> without_a_word;  ///< Each with one word banned.
  std::vector<std::string> merged_letters;
  std::vector<Round> rounds;
  Histogram rolls_by_value;
  std::vector<BestGrid> best_rolls;   ///< The highest optimum first.
  std::vector<BestGrid> worst_rolls;  ///< The lowest first.
  Sample sample;
};

/// The files that the figures come from; `cubes-report --help` says which program writes each.
struct Paths {
  std::vector<std::string> maxima;
  std::vector<std::string> without_a_word;
  std::string rolls_by_value;
  std::string best_rolls;
  std::string worst_rolls;
  std::string sample;
};

/// Throws InputError for a file of another kind, an unproved score, or figures of another game.
Figures read_figures(const Paths& paths);

}  // namespace cubes::report
