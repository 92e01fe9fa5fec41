#include "rolls/odds.h"

#include <fmt/format.h>

#include "common/text/wording.h"

namespace cubes {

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
  absl::c_sort(letters, [&](Letter a, Letter b) {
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
    absl::c_sort(next, [](auto& a, auto& b) { return a.used < b.used; });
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
  const int highest = *absl::c_max_element(values);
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

std::optional<std::string> why_impossible(const Game& game, const Hand& roll) {
  if (roll.size() != std::ssize(game.dice)) {
    return fmt::format("it has {}, and the game has {}", counted(roll.size(), "tile"),
                       counted(game.dice.size(), "die", "dice"));
  }
  const PerLetter<DiceSet> dice_with = dice_by_face(game.dice);
  Matching matching;
  LetterSet seen = 0;
  for (const Letter tile : roll) {
    seen |= bit(tile);
    DiceSet tried = 0;
    if (matching.place(dice_with[tile], tried)) continue;
    // More tiles have the letters that only those dice show than there are such dice.
    std::vector<std::string> letters;
    int tiles = 0;
    for (const int letter : Members(seen)) {
      if ((dice_with[letter] & ~tried) != 0) continue;
      letters.push_back(letter == kBlank ? "a blank" : game.alphabet[letter].lower);
      tiles += roll.count(letter);
    }
    if (tried == 0) return "no die has " + listed(letters, "or");
    return fmt::format("it needs {} dice with {}, and only {} one", tiles, listed(letters, "or"),
                       counted(count_bits(tried), "has", "have"));
  }
  return std::nullopt;
}

std::optional<std::string> note_on(const Hand& hand, const Game& game) {
  if (const Hand lacking = hand.without(game.bag); !game.bag.empty() && !lacking.empty()) {
    const Letter tile = lacking[0];
    return fmt::format("the bag cannot give this hand: it has {} of {}, and the bag has {}",
                       hand.count(tile), game.alphabet.spell({&tile, 1}), game.bag.count(tile));
  }
  const auto why = game.dice.empty() ? std::nullopt : why_impossible(game, hand);
  if (!why) return {};
  return "the dice cannot show " + (hand.is_big() ? "this hand" : game.alphabet.spell(hand)) +
         ": " + *why;
}

}  // namespace cubes
