#include "rolls/ranking_file.h"

#include <algorithm>
#include <set>
#include <utility>

#include "common/files/container.h"

namespace cubes {
namespace {

/// Each letter with its value, and then the sorted dice: "a1 b3 c3 | ab abc".
std::string made_for(const Game& game) {
  std::string text;
  for (int letter = 1; letter <= game.alphabet.size(); ++letter) {
    text += game.alphabet[letter].lower + std::to_string(game.values[letter]) + ' ';
  }
  std::multiset<std::string> dice;
  for (Die die : game.dice) {
    std::sort(die.begin(), die.end());
    dice.insert(game.alphabet.spell(die));
  }
  text += '|';
  for (const std::string& die : dice) text += ' ' + die;
  return text;
}

Label label_of(const Game& game) {
  return {.kind = "ranking",
          .version = 1,
          .made_for = made_for(game),
          .inputs = "dice, letters or letter values",
          .command = "cubes-rolls --out"};
}

}  // namespace

// The tallies are not stored: they are many times the size of the nodes, and quick to count again.
std::string pack_ranking(const Ranking& ranking, const Game& game) {
  return pack(label_of(game), {as_section(std::span(ranking.set().nodes()))});
}

Ranking read_ranking(std::string_view bytes, const std::string& source, const Game& game) {
  const Label label = label_of(game);
  const std::string_view section = unpack(label, bytes, source, 1).front();
  std::optional<RollSet> set = RollSet::adopt(as_array<RollSet::Node>(section), game);
  if (!set) throw damaged(label, source);
  return {std::move(*set), game.values};
}

}  // namespace cubes
