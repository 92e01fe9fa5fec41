#include "solve/families/word_plans.h"

#include <algorithm>
#include <numeric>

namespace cubes {

WordChoices::WordChoices(const Game& game, const Trie& trie)
    : game_(game), by_face_(dice_by_face(game.dice)) {
  collect(trie, trie.root(), 0, Matching());
  for (std::vector<WordChoice>& choices : by_length_) {
    std::stable_sort(choices.begin(), choices.end(),
                     [](const WordChoice& a, const WordChoice& b) { return a.value > b.value; });
  }
  for (const Word& word : game.rules.required) required_.push_back(choice_of(word));
}

void WordChoices::collect(const Trie& trie, const Trie::Node& node, int length,
                          const Matching& dice) {
  if (game_.rules.box && !game_.rules.box->holds(1, length)) return;
  if (const std::span<const Letter> words = trie.anagrams(node);
      length >= game_.rules.min_word && !words.empty()) {
    by_length_[length].push_back(choice_of(words.first(length)));
  }
  for (const int rank : Members(node.branches)) {
    Matching more = dice;
    if (more.add(dice_with(trie.letter_of(rank)) | dice_with(kBlank)))
      collect(trie, trie.child(node, rank), length + 1, more);
  }
}

WordChoice WordChoices::choice_of(std::span<const Letter> word) const {
  WordChoice choice{word, 0, 0};
  Word letters(word);
  if (dice_with(kBlank) != 0) {  // taking the most valuable letters first is then best
    std::sort(letters.begin(), letters.end(),
              [&](Letter a, Letter b) { return game_.values[a] > game_.values[b]; });
  }
  Matching real;
  for (const Letter letter : letters) {
    choice.letters |= bit(letter);
    if (real.add(dice_with(letter))) choice.value += game_.values[letter];
  }
  return choice;
}

namespace {

class PlanLister {
 public:
  PlanLister(const Game& game, const WordChoices& words) : rules_(game.rules), words_(words) {
    for (const Die& die : game.dice) {
      int& least = cheapest_.emplace_back(kMaxValue);
      for (const Letter face : die) least = std::min(least, game.values[face]);
    }
    std::sort(cheapest_.begin(), cheapest_.end());
  }

  std::vector<WordPlan> list() {
    int letters = 0;
    for (const WordChoice& word : words_.required()) {
      choices_.emplace_back(&word, 1);
      letters += static_cast<int>(word.spelling.size());
    }
    add_words(letters, dice());
    std::stable_sort(plans_.begin(), plans_.end(),
                     [](const WordPlan& a, const WordPlan& b) { return a.ceiling > b.ceiling; });
    return plans_;
  }

 private:
  int dice() const { return static_cast<int>(cheapest_.size()); }

  /// Adds the plans for the words so far, and for more words of at most `longest` letters.
  void add_words(int letters, int longest) {
    if (letters > 2 * dice()) return;  // a tile lies in two words at most
    const int words = static_cast<int>(choices_.size());
    const int most_crossings = words / 2 * (words - words / 2);
    for (int crossings = words - 1; words > 0 && crossings <= most_crossings; ++crossings) {
      const int unused = dice() - (letters - crossings);
      if (unused < 0 || 2 * crossings > letters || (unused > 0 && rules_.use_all)) continue;
      int ceiling = -std::accumulate(cheapest_.begin(), cheapest_.begin() + unused, 0);
      for (const auto& choices : choices_) ceiling += choices.front().value;
      if (is_possible(letters - crossings)) plans_.push_back({choices_, crossings, ceiling});
    }
    for (int length = longest; length >= rules_.min_word; --length) {
      if (words_.of_length(length).empty()) continue;
      choices_.push_back(words_.of_length(length));
      add_words(letters + length, length);
      choices_.pop_back();
    }
  }

  /// Some direction has half of the words, and those share no tile.
  bool is_possible(int tiles) const {
    if (rules_.box && tiles > rules_.box->rows * rules_.box->columns) return false;
    return (std::ssize(choices_) + 1) / 2 * rules_.min_word <= tiles;
  }

  const Rules& rules_;
  const WordChoices& words_;
  std::vector<int> cheapest_;  ///< The value of each die's cheapest face, the lowest first.
  std::vector<std::span<const WordChoice>> choices_;
  std::vector<WordPlan> plans_;
};

}  // namespace

std::vector<WordPlan> list_plans(const Game& game, const WordChoices& words) {
  return PlanLister(game, words).list();
}

}  // namespace cubes
