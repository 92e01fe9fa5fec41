#include "rolls/roll_tree.h"

namespace cubes {

RollTree::RollTree(const Game& game, Order order)
    : dice_(static_cast<int>(game.dice.size())), dice_with_(dice_by_face(game.dice)) {
  for (int letter = kBlank; letter <= kMaxAlphabet; ++letter) {
    if (dice_with_[letter] != 0) letters_.push_back(letter);
  }
  const int sign = order == Order::kHighestFirst ? -1 : 1;
  absl::c_stable_sort(
      letters_, [&](Letter a, Letter b) { return sign * game.values[a] < sign * game.values[b]; });
}

Branch RollTree::with(Branch branch, Letter letter) {
  branch.tiles.add(letter);
  Letter* const at = absl::c_find(branch.rest, letter);
  std::copy(at + 1, branch.rest.end(), at);
  branch.rest.pop_back();
  return branch;
}

// The sets of tiles that the dice can show at once form a matroid. So taking each letter in turn,
// as often as it still fits, gives the roll with the most extreme value, and of those the first in
// the alphabet's order.
std::optional<Branch> RollTree::make_branch(const Roll& tiles, LetterSet open) const {
  Matching matching;
  for (const Letter tile : tiles) matching.add(dice_with_[tile]);
  Branch branch{tiles, open, tiles, {}};
  for (const Letter letter : letters_) {
    while (has(open, letter) && branch.first.size() < dice_ && matching.add(dice_with_[letter])) {
      branch.first.add(letter);
      branch.rest.push_back(letter);
    }
  }
  return branch.first.size() == dice_ ? std::optional(branch) : std::nullopt;
}

}  // namespace cubes
