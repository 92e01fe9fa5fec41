// The unique rolls of some dice as a binary tree, for branch and bound.
//
// A branch is all the rolls that hold some tiles, and besides them only letters that are still
// open. It splits by a letter: into the rolls with one more such tile, and those with no more. So
// each roll is at exactly one leaf. Nothing is stored, so the dice may have any number of rolls.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rolls/matching.h"

namespace cubes {

struct Branch {
  Roll tiles;          ///< Each of its rolls holds these.
  LetterSet open = 0;  ///< The letters of its rolls' other tiles.
  Roll first;          ///< Its first roll in the tree's order.
  /// The tiles that `first` has besides `tiles`, in the tree's order of letters.
  Word rest;

  bool is_leaf() const { return rest.empty(); }
};

/// Safe to use from many threads.
class RollTree {
 public:
  /// Rolls are ordered by value, and then in the alphabet's order. Highest first is the ranking.
  enum class Order : std::uint8_t { kHighestFirst, kLowestFirst };

  RollTree(const Game& game, Order order);

  /// The rolls that hold these tiles, which the dice must be able to show at once.
  Branch holding(const Roll& tiles) const { return *make_branch(tiles, ~LetterSet{0}); }
  /// The branch's rolls that have this letter once more than its `tiles`; it must be in its `rest`.
  static Branch with(Branch branch, Letter letter);
  /// The branch's other rolls; none if it has no others.
  std::optional<Branch> without(const Branch& branch, Letter letter) const {
    return make_branch(branch.tiles, branch.open & ~bit(letter));
  }

 private:
  std::optional<Branch> make_branch(const Roll& tiles, LetterSet open) const;

  int dice_;
  PerLetter<DiceSet> dice_with_;
  std::vector<Letter> letters_;  ///< Those on the dice, in the tree's order.
};

/// Goes through the rolls of a branch, depth first, so roughly in the tree's order.
class TreeWalk {
 public:
  TreeWalk(const RollTree& tree, const Branch& start) : tree_(tree), waiting_{start} {}

  /// The next roll; none at the end. A branch is skipped unless its first roll is `promising`.
  template <class Promising>
  std::optional<Roll> next(const Promising& promising) {
    while (!waiting_.empty()) {
      Branch branch = waiting_.back();
      waiting_.pop_back();
      if (!promising(branch.first)) continue;
      for (const Letter letter : Word(branch.rest)) {
        if (const auto others = tree_.without(branch, letter)) waiting_.push_back(*others);
        branch = RollTree::with(branch, letter);
      }
      return branch.first;
    }
    return std::nullopt;
  }

  bool ended() const { return waiting_.empty(); }

 private:
  const RollTree& tree_;
  std::vector<Branch> waiting_;
};

}  // namespace cubes
