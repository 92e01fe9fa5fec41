// The best grids so far.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "common/game/answer.h"
#include "common/words/word_subset.h"

namespace cubes {

/// Keeps the first `capacity` different grids that are offered with the best score, each with
/// the roll that it first came with. The empty grid only stands in until a true one scores as much.
class BestGrids {
 public:
  /// Scores below `floor` are of no interest. The first few grids with an `avoided` word are kept
  /// beyond the capacity, so that a search goes on for others.
  BestGrids(const Alphabet& alphabet, int capacity, int floor, const WordSubset* avoided = nullptr)
      : alphabet_(&alphabet), capacity_(capacity), floor_(floor), avoided_(avoided) {}

  std::optional<int> score() const { return plays_.empty() ? std::nullopt : std::optional(floor_); }
  bool full() const { return std::ssize(plays_) - extra_ >= capacity_ && !stand_in_; }
  /// The least score that is still worth offering.
  int wanted() const { return full() ? floor_ + 1 : floor_; }

  void offer(const Roll& roll, const Grid& grid, int score) {
    if (score < wanted() || (grid.empty() && this->score() == score)) return;
    if (score > floor_ || stand_in_) {
      plays_.clear();
      extra_ = 0;
    }
    stand_in_ = grid.empty();
    floor_ = score;
    Grid listed = grid.first_kept() ? grid : grid.canonical(*alphabet_);
    Grid::Key key = listed.key(*alphabet_);
    const bool is_new = plays_.emplace(std::move(key), Play{roll, std::move(listed)}).second;
    if (is_new && avoided_ != nullptr && extra_ < kMostExtra && avoided_->has_a_word_of(grid))
      ++extra_;
  }

  /// Sorted by their text; canonical, unless they have kept tiles.
  std::vector<Play> plays() && {
    std::vector<Play> plays;
    plays.reserve(plays_.size());
    for (auto& [key, play] : plays_) plays.push_back(std::move(play));
    return plays;
  }

 private:
  /// An avoided word can have countless grids. After so many, it is quicker to search again without
  /// those words.
  static constexpr int kMostExtra = 32;

  const Alphabet* alphabet_;
  int capacity_;
  int floor_;
  const WordSubset* avoided_;
  int extra_ = 0;
  bool stand_in_ = false;
  std::map<Grid::Key, Play> plays_;
};

}  // namespace cubes
