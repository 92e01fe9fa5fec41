#include "solve/whole_game/shortlist.h"

#include <iterator>

namespace cubes {

Shortlist::Key Shortlist::key_of(const Roll& roll, Score score) const {
  const int sign = order_ == Order::kHighestFirst ? -1 : 1;
  return {sign * score.value_or(-kNoGrid), -value_of(roll, values_), roll};
}

bool Shortlist::has_place(const Key& key) const {
  return entries_.size() < capacity_ || key < entries_.rbegin()->first;
}

bool Shortlist::admits(const Roll& roll, Score score) const {
  const Key key = key_of(roll, score);
  const std::scoped_lock lock(mutex_);
  return has_place(key);
}

void Shortlist::offer(const Roll& roll, Score score, const Grid& grid) {
  const Key key = key_of(roll, score);
  const std::scoped_lock lock(mutex_);
  if (!has_place(key)) return;
  if (const auto [listed, is_new] = scores_.try_emplace(roll, score); !is_new) {
    if (score <= listed->second) return;
    entries_.erase(key_of(roll, listed->second));
    listed->second = score;
  }
  entries_.emplace(key, Entry{score, grid});
  if (entries_.size() <= capacity_) return;
  scores_.erase(entries_.rbegin()->first.roll);
  entries_.erase(std::prev(entries_.end()));
}

std::uint64_t Shortlist::size() const {
  const std::scoped_lock lock(mutex_);
  return entries_.size();
}

Score Shortlist::first_score() const {
  const std::scoped_lock lock(mutex_);
  return entries_.empty() ? std::nullopt : entries_.begin()->second.score;
}

Score Shortlist::last_score() const {
  const std::scoped_lock lock(mutex_);
  return entries_.empty() ? std::nullopt : entries_.rbegin()->second.score;
}

std::vector<Answer> Shortlist::rolls() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Answer> rolls;
  for (const auto& [key, entry] : entries_) {
    rolls.push_back({.score = entry.score, .hand = key.roll});
    if (entry.score) rolls.back().plays = {{key.roll, entry.grid}};
  }
  return rolls;
}

}  // namespace cubes
