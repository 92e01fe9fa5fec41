// How many rolls and throws have each optimum.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "rolls/odds.h"

namespace cubes {

struct Count {
  std::uint64_t rolls = 0;
  Throws throws = 0;

  Count& operator+=(const Count& other) {
    rolls += other.rolls;
    throws += other.throws;
    return *this;
  }
  friend bool operator==(const Count&, const Count&) = default;
};

struct Distribution {
  std::map<int, Count> by_score;
  Count no_solution;
  Count no_loss;  ///< Those of `by_score` that score twice their value.

  /// A roll of that value and optimum, which that many throws show.
  void add(int value, std::optional<int> score, Throws throws);
  Distribution& operator+=(const Distribution& other);

  Count with_solution() const;
  Count all() const { return with_solution() += no_solution; }
  /// Of the rolls that have a solution, by throws or each counted once.
  double mean(bool by_throws = true) const;
  /// The score of the n-th of those throws, from the lowest and counted from 1.
  int nth(Throws n) const;

  /// A line for each count; docs/formats.md has the form.
  std::string text() const;
  static Distribution parse(const std::string& text);

  friend bool operator==(const Distribution&, const Distribution&) = default;
};

}  // namespace cubes
