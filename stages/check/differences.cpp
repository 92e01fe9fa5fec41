// Comparing the rules and inputs that a best.json names with those that it is judged by.
#include <algorithm>
#include <initializer_list>

#include "check/results.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

const Json* find(const Json& root, std::initializer_list<std::string_view> path) {
  const Json* json = &root;
  for (const std::string_view key : path) json = json == nullptr ? nullptr : json->find(key);
  return json;
}

/// The same for any order of the items, and of the characters in a die.
std::vector<std::u32string> unordered(const std::vector<std::string>& items, bool dice) {
  std::vector<std::u32string> sorted;
  for (const std::string& item : items) {
    sorted.push_back(characters_of(item));
    if (dice) std::sort(sorted.back().begin(), sorted.back().end());
  }
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

/// An array's items, or an object's members other than the blank, as "key" "value" end to end.
std::vector<std::string> items_of(const Json& json) {
  std::vector<std::string> items;
  for (const Json& item : json.items) {
    if (item.key != "*") items.push_back(item.key + item.text);
  }
  return items;
}

template <class Words>
std::vector<std::string> spelled(const Words& words, const Alphabet& alphabet) {
  std::vector<std::string> items;
  items.reserve(words.size());
  for (const auto& word : words) items.push_back(alphabet.spell(word));
  return items;
}

std::vector<std::string> valued_letters(const Game& game) {
  std::vector<std::string> items;
  for (int letter = 1; letter <= game.alphabet.size(); ++letter) {
    items.push_back(game.alphabet[letter].lower + std::to_string(game.values[letter]));
  }
  return items;
}

}  // namespace

std::vector<std::string> differences(const Json& best, const Game& game,
                                     const Dictionary& dictionary) {
  std::vector<std::string> found;
  const auto rule = [&](const char* key, const std::string& ours, const std::string& option) {
    const Json* theirs = find(best, {"rules", key});
    if (theirs == nullptr || theirs->text == ours) return;
    found.push_back("it was made with " + std::string(key) + " " + quote(theirs->text) +
                    ", but is judged with " + ours + "; see " + option);
  };
  const auto set = [&](const Json* theirs, const std::vector<std::string>& ours,
                       const std::string& what, const std::string& option) {
    if (theirs == nullptr ||
        unordered(items_of(*theirs), what == "dice") == unordered(ours, what == "dice"))
      return;
    found.push_back("it was made with other " + what + " than it is judged with; see " + option);
  };
  rule("min_word", std::to_string(game.rules.min_word), "--min-word");
  rule("use_all", game.rules.use_all ? "true" : "false", "--use-all");
  rule("no_repeats", game.rules.no_repeats ? "true" : "false", "--no-repeats");
  set(find(best, {"rules", "banned"}), spelled(game.rules.banned, game.alphabet), "banned words",
      "--ban");
  set(find(best, {"inputs", "dice"}), spelled(game.dice, game.alphabet), "dice",
      "--game and --cubes");
  set(find(best, {"inputs", "values"}), valued_letters(game), "letter values",
      "--game and --scores");
  const Json* digest = find(best, {"inputs", "word_list", "digest"});
  if (digest != nullptr && digest->text != dictionary.digest) {
    const Json* name = find(best, {"inputs", "word_list", "name"});
    found.push_back("it was made with another word list" +
                    (name == nullptr ? "" : ", " + quote(name->text) + ",") +
                    " than it is judged with, " + quote(dictionary.name) +
                    "; see --lexicon and --words");
  }
  return found;
}

}  // namespace cubes
