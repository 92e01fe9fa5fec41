// What cubes-rolls prints. Ranks count from 1 here, as people count them.
#pragma once

#include <cstdint>
#include <optional>

#include "rolls/odds.h"
#include "rolls/ranking.h"

namespace cubes {

/// Builds the ranking only for an output that needs it, and only once.
class RollsOutput {
 public:
  RollsOutput(const Game& game, bool json) : game_(game), odds_(game.dice), json_(json) {}

  const Ranking& ranking();

  void summary();
  void count();
  void histogram();
  void top(std::uint64_t count);
  void describe(const Hand& roll);
  /// In a game with a bag, each is a hand of that many `tiles`.
  void throws(std::uint64_t count, std::uint64_t seed, int tiles) const;

 private:
  const Game& game_;
  Odds odds_;
  bool json_;
  std::optional<Ranking> ranking_;
};

}  // namespace cubes
