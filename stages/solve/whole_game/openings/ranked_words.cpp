#include "solve/whole_game/openings/ranked_words.h"

#include "rolls/matching.h"

namespace cubes {
namespace {

/// None if the dice cannot show the word. A letter counts at most once for each die that has it.
std::optional<int> value_on_dice(const Word& word, const Values& values,
                                 const PerLetter<DiceSet>& dice_with) {
  Matching matching;
  PerLetter<DiceSet> left = dice_with;
  int value = 0;
  for (const Letter letter : word) {
    if (!matching.add(dice_with[letter] | dice_with[kBlank])) return std::nullopt;
    if (left[letter] != 0) value += values[letter];
    left[letter] &= left[letter] - 1;
  }
  return value;
}

}  // namespace

RankedWords::RankedWords(const Game& game, const std::vector<Word>& words, const Switches& switches)
    : precious_(game) {
  const PerLetter<DiceSet> dice_with = dice_by_face(game.dice);
  WordValueBound bound(game, precious_);
  entries_.reserve(words.size());
  for (const Word& word : words) {
    const std::optional<int> value = value_on_dice(word, game.values, dice_with);
    if (!value) continue;
    entries_.push_back({word, static_cast<std::int16_t>(*value), 0});
    bound.include(word, *value);
  }
  // Any word of a grid may be laid first.
  for (auto& [word, value, ceiling] : entries_) {
    const Room room{{0, 1}, static_cast<int>(game.dice.size()) - word.size(), word.size()};
    ceiling = value + bound.without(0).to_come(room);
    ceiling = switches.off(Bound::kWordValues) ? kNoGrid + value
                                               : ceiling + switches.leeway(Bound::kWordValues);
  }
  absl::c_stable_sort(entries_,
                      [](const Entry& a, const Entry& b) { return a.ceiling > b.ceiling; });
}

void RankedWords::admit(int score) {
  for (; admitted_ < entries_.size() && entries_[admitted_].ceiling >= score; ++admitted_) {
    const Word& word = entries_[admitted_].word;
    for (int i = 0; i < word.size(); ++i) {
      through_[word[i]][word.size()].push_back({admitted_, static_cast<std::uint32_t>(i)});
    }
  }
}

}  // namespace cubes
