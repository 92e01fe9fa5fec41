#include "rolls/odds.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "common/game/bits.h"
#include "common/text/wording.h"

namespace cubes {
namespace {

/// "j, k or q"
std::string any_of(LetterSet letters, const Alphabet& alphabet) {
  std::string text;
  for (const int letter : Members(letters)) {
    letters &= ~bit(letter);
    if (!text.empty()) text += letters == 0 ? " or " : ", ";
    text += letter == kBlank ? "a blank" : alphabet[letter].lower;
  }
  return text;
}

}  // namespace

std::string decimal(Throws throws) {
  const char digit = static_cast<char>('0' + throws % 10);
  return (throws < 10 ? "" : decimal(throws / 10)) + digit;
}

Odds::Odds(Dice dice) : dice_(std::move(dice)), dice_with_(dice_by_face(dice_)) {
  for (std::size_t die = 0; die < dice_.size(); ++die) {
    for (const Letter face : dice_[die]) ++faces_[face][die];
  }
}

Throws Odds::throws() const {
  Throws throws = 1;
  for (const Die& die : dice_) throws *= die.size();
  return throws;
}

// Letter by letter, those on few dice first: few sets of dice are then open at any time.
Throws Odds::throws_of(const Roll& roll) const {
  if (roll.size() != std::ssize(dice_)) return 0;
  std::vector<Letter> letters(roll.begin(), roll.end());
  letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
  std::sort(letters.begin(), letters.end(), [&](Letter a, Letter b) {
    return std::popcount(dice_with_[a]) > std::popcount(dice_with_[b]);
  });
  const DiceSet all = bit(static_cast<int>(dice_.size())) - 1;
  std::vector<Ways> open = {{0, 1}};
  std::vector<Ways> next;
  while (!letters.empty()) {
    const Letter letter = letters.back();
    letters.pop_back();
    const int copies = roll.count(letter);
    next.clear();
    for (const Ways& ways : open) {
      choose(letter, copies, dice_with_[letter] & ~ways.used, ways, next);
    }
    DiceSet usable = 0;  // by the letters to come
    for (const Letter later : letters) usable |= dice_with_[later];
    std::erase_if(next, [&](const Ways& ways) { return (ways.used | usable) != all; });
    std::sort(next.begin(), next.end(), [](auto& a, auto& b) { return a.used < b.used; });
    open.clear();
    for (const Ways& ways : next) {
      if (open.empty() || open.back().used != ways.used) open.push_back({ways.used, 0});
      open.back().count += ways.count;
    }
  }
  return open.empty() ? 0 : open.front().count;
}

// Appends each way to give the letter to that many of the free dice.
void Odds::choose(Letter letter, int copies, DiceSet free, Ways ways,
                  std::vector<Ways>& out) const {
  if (copies == 0) return out.push_back(ways);
  for (const int die : Members(free)) {
    const DiceSet chosen = bit(die);
    free &= ~chosen;
    choose(letter, copies - 1, free,
           {static_cast<DiceSet>(ways.used | chosen), ways.count * faces_[letter][die]}, out);
  }
}

std::vector<Throws> Odds::throws_by_value(const Values& values) const {
  const int highest = *std::max_element(values.begin(), values.end());
  std::vector<Throws> counts = {1};
  for (const Die& die : dice_) {
    std::vector<Throws> next(counts.size() + highest);
    for (const Letter face : die) {
      for (std::size_t sum = 0; sum < counts.size(); ++sum) next[sum + values[face]] += counts[sum];
    }
    counts = std::move(next);
  }
  return counts;
}

std::optional<Shortage> Odds::shortage(const Roll& tiles) const {
  Matching matching;
  LetterSet letters = 0;
  for (const Letter tile : tiles) {
    letters |= bit(tile);
    DiceSet tried = 0;
    if (matching.place(dice_with_[tile], tried)) continue;
    Shortage shortage{.dice = std::popcount(tried)};
    for (const int letter : Members(letters)) {
      if ((dice_with_[letter] & ~tried) != 0) continue;
      shortage.letters |= bit(letter);
      shortage.tiles += tiles.count(letter);
    }
    return shortage;
  }
  return std::nullopt;
}

std::optional<std::string> why_impossible(const Game& game, const Hand& roll) {
  const int dice = static_cast<int>(game.dice.size());
  if (roll.size() != dice) {
    return fmt::format("it has {}, and the game has {}", counted(roll.size(), "tile"),
                       counted(dice, "die", "dice"));
  }
  const std::optional<Shortage> shortage = Odds(game.dice).shortage(roll.roll());
  if (!shortage) return std::nullopt;
  const std::string letters = any_of(shortage->letters, game.alphabet);
  if (shortage->dice == 0) return fmt::format("no die has {}", letters);
  return fmt::format("it needs {} dice with {}, and only {} one", shortage->tiles, letters,
                     counted(shortage->dice, "has", "have"));
}

std::optional<std::string> why_not_from_bag(const Game& game, const Hand& hand) {
  for (const Letter tile : hand) {
    if (hand.count(tile) <= game.bag.count(tile)) continue;
    return fmt::format("it has {} of {}, and the bag has {}", hand.count(tile),
                       game.alphabet.spell(std::array{tile}), game.bag.count(tile));
  }
  return std::nullopt;
}

}  // namespace cubes
