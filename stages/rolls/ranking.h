// The unique rolls in order: by value, highest first, and then in the alphabet's order.
//
// Each node of the set of rolls knows how many of its rolls have each value. So the way from the
// root to a roll tells how many come before it, and no roll is ever stored.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "rolls/roll_set.h"

namespace cubes {

/// Ranks count from 0. Safe to use from many threads.
class Ranking {
 public:
  struct Tally {
    std::uint64_t value : 16;
    std::uint64_t rolls : 48;
  };
  static_assert(sizeof(Tally) == 8);

  /// 2 GB of them.
  static constexpr std::size_t kMaxTallies = std::size_t{1} << 28;

  /// Both throw InputError if the dice and values are too varied to rank in memory.
  explicit Ranking(const Game& game) : Ranking(RollSet(game.dice), game.values) {}
  Ranking(RollSet set, const Values& values, std::size_t max_tallies = kMaxTallies);

  std::uint64_t size() const { return count_above(-1); }
  /// How many rolls are worth more than that.
  std::uint64_t count_above(int value) const;
  /// Each value that a roll has, the highest first.
  std::span<const Tally> histogram() const { return tallies_.back(); }

  /// The rank must be below `size()`.
  Roll roll_at(std::uint64_t rank) const;
  /// None if the dice cannot show the roll.
  std::optional<std::uint64_t> rank_of(const Roll& roll) const;

  /// Returns whether to go on.
  using Visitor = std::function<bool(const Roll&)>;
  /// Visits the rolls in order, from rank `first` on.
  void visit(std::uint64_t first, const Visitor& visitor) const;

  const RollSet& set() const { return set_; }

 private:
  std::uint64_t count(RollSet::Id id, int value) const;
  bool walk(RollSet::Id id, int value, const Roll& start, std::uint64_t& skip,
            const Visitor& visitor) const;

  RollSet set_;
  Values values_;
  std::vector<std::vector<Tally>> tallies_;  // for each node, the highest value first
};

// The compiled ranking. Works on bytes in memory.

std::string pack_ranking(const Ranking& ranking, const Game& game);

/// The bytes lie at a multiple of 8. Throws InputError if they are damaged, or were made for other
/// dice, values or letters. The rules and the order of the dice and their faces do not matter.
Ranking read_ranking(std::string_view bytes, const std::string& source, const Game& game);

}  // namespace cubes
