#include "rolls/roll_tree.h"

#include <gtest/gtest.h>

#include <set>

#include "reference/small_games.h"

namespace cubes {
namespace {

/// Checks that the branch's first roll is that of `rolls`, and that it splits into just those.
void expect_rolls(const RollTree& tree, const Branch& branch, const std::vector<Roll>& rolls) {
  ASSERT_FALSE(rolls.empty());
  EXPECT_EQ(branch.first, rolls.front());
  if (branch.is_leaf()) {
    EXPECT_EQ(rolls.size(), 1);
    return;
  }
  const Letter letter = branch.rest[branch.rest.size() / 2];
  std::vector<Roll> with;
  std::vector<Roll> without;
  for (const Roll& roll : rolls) {
    (roll.count(letter) > branch.tiles.count(letter) ? with : without).push_back(roll);
  }
  expect_rolls(tree, RollTree::with(branch, letter), with);
  const std::optional<Branch> others = tree.without(branch, letter);
  ASSERT_EQ(others.has_value(), !without.empty());
  if (others) expect_rolls(tree, *others, without);
}

TEST(RollTree, HasEachRollOnceAndKnowsTheFirstOfEachBranch) {
  reference::SmallGames random(7);
  for (int i = 0; i < 300; ++i) {
    SCOPED_TRACE(i);
    const Game game = random.game(9, 6, 4);
    const int sign = i % 2 == 0 ? -1 : 1;
    std::set<std::pair<int, Roll>> sorted;
    reference::for_each_throw(game.dice, [&](const Roll& roll) {
      sorted.emplace(sign * value_of(roll, game.values), roll);
    });
    std::vector<Roll> rolls;
    rolls.reserve(sorted.size());
    for (const auto& [value, roll] : sorted) rolls.push_back(roll);
    const RollTree tree(game,
                        sign < 0 ? RollTree::Order::kHighestFirst : RollTree::Order::kLowestFirst);
    expect_rolls(tree, tree.holding(Roll()), rolls);

    std::multiset<Roll> walked;
    TreeWalk walk(tree, tree.holding(Roll()));
    while (const auto roll = walk.next([](const Roll& /*first*/) { return true; })) {
      walked.insert(*roll);
    }
    EXPECT_EQ(walked, std::multiset(rolls.begin(), rolls.end()));
  }
}

}  // namespace
}  // namespace cubes
