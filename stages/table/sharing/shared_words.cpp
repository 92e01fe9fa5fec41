#include "table/sharing/shared_words.h"

#include <tuple>

#include "solve/core/letter_habits.h"
#include "solve/whole_game/playable.h"

namespace cubes {
namespace {

/// The merged letters come last. There are two groups of them, so rolls that have the same
/// unmerged tiles, and equally many from the first group, are of one family.
RollOrder order_for(const Game& game, const Trie& trie, const Merging& merging) {
  const PerLetter<std::size_t> uses = count_uses(trie.words(kShortWord));
  LetterSet merged = 0;
  for (const Letters group : merging.groups()) merged |= letter_set(group);
  const auto place = [&](Letter letter) {
    return std::tuple(has(merged, letter), -game.values[letter], uses[letter], letter);
  };
  RollOrder order{std::vector<Letter>(game.alphabet.size() + 1), {}};
  absl::c_iota(order.letters, kBlank);
  std::sort(order.letters.begin() + 1, order.letters.end(),
            [&](Letter a, Letter b) { return place(a) < place(b); });
  if (!merging.groups().empty()) order.counted = merging.groups().front();
  return order;
}

}  // namespace

SharedWords::SharedWords(const Game& game, const Trie& trie)
    : game(game),
      trie(trie),
      merging(trie, game.values, 2),
      merged(Playable(game, trie).words(), merging),
      gaps(game.rules, trie),
      order(order_for(game, trie, merging)) {}

}  // namespace cubes
