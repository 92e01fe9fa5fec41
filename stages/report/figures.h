// What the report shows, as the programs wrote it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "check/judge.h"
#include "common/files/json.h"
#include "common/game/answer.h"

namespace cubes::report {

/// How many there are of each value or score.
using Histogram = std::map<int, std::uint64_t>;

/// A game's proved maximum under some rules.
struct Maximum {
  Game game;  ///< Its letters, values and dice.
  Json rules;
  std::string list;
  std::uint64_t list_words = 0;
  int score = 0;
  std::vector<Verdict> grids;
  bool all_grids_listed = false;
};

/// All but `maxima` belong to the first of them.
struct Figures {
  std::vector<Maximum> maxima;
  std::vector<Maximum> without_a_word;  ///< Each with one word banned.
  std::vector<std::string> merged_letters;
  std::vector<Round> rounds;
  Histogram rolls_by_value;
  std::vector<Verdict> best_rolls;   ///< The highest optimum first.
  std::vector<Verdict> worst_rolls;  ///< The lowest first.
  std::uint64_t seed = 0;
  /// The sample's other figures, by their paths in its JSON.
  std::map<std::string, double> sample;
  Histogram sampled_scores;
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
