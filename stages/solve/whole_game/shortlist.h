// The most extreme rolls that a search has found so far.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "solve/core/question.h"

namespace cubes {

/// No score, for a roll with no solution, is less than any score.
using Score = std::optional<int>;

/// Keeps the first `capacity` rolls by score, and then in the ranking's order. What it holds does
/// not depend on the order of the offers. Safe to use from many threads.
class Shortlist {
 public:
  enum class Order : std::uint8_t { kHighestFirst, kLowestFirst };

  /// The capacity is at least 1.
  Shortlist(const Values& values, std::uint64_t capacity, Order order)
      : values_(values), capacity_(capacity), order_(order) {}

  /// Whether there is room, or the roll with this score would stand before the last. If not, it
  /// never will, and neither will a later roll of the ranking with a score that is no more extreme.
  bool admits(const Roll& roll, Score score) const;
  /// A roll that is listed already keeps the higher of its two scores.
  void offer(const Roll& roll, Score score, const Grid& grid);
  void offer(const Roll& roll, const Answer& answer) {
    offer(roll, answer.score, answer.shown_grid());
  }

  std::uint64_t capacity() const { return capacity_; }
  std::uint64_t size() const;
  /// Once it is full, it stays so.
  bool full() const { return size() == capacity_; }
  /// Of the first roll and of the last; none if it is empty.
  Score first_score() const;
  Score last_score() const;
  /// The last score of a full list, and otherwise that one.
  Score cut_off(Score with_room = {}) const { return full() ? last_score() : with_room; }
  /// In order. Each answer has only a hand, a score and a play.
  std::vector<Answer> rolls() const;

 private:
  /// Sorts as the list does.
  struct Key {
    int by_score;
    int by_value;
    Roll roll;
    friend std::strong_ordering operator<=>(const Key&, const Key&) = default;
  };
  struct Entry {
    Score score;
    Grid grid;
  };

  Key key_of(const Roll& roll, Score score) const;
  bool has_place(const Key& key) const;

  const Values& values_;
  const std::uint64_t capacity_;
  const Order order_;
  mutable std::mutex mutex_;
  std::map<Key, Entry> entries_;
  std::map<Roll, Score> scores_;  ///< Of the same rolls.
};

}  // namespace cubes
