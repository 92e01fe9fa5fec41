#include "common/setup/ruling.h"

#include <algorithm>

#include "common/input/typed.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

std::string who_has_it(const std::vector<std::string>& lists) {
  if (lists.empty()) return "no built-in list has it";
  std::string names = lists[0];
  for (std::size_t i = 1; i < lists.size(); ++i)
    names += (i + 1 < lists.size() ? ", " : " and ") + lists[i];
  return "the " + names + (lists.size() == 1 ? " list has it" : " lists have it");
}

}  // namespace

Ruling rule_on(std::span<const Letter> word, const Setup& setup) {
  const Alphabet& alphabet = setup.game.alphabet;
  const Rules& rules = setup.game.rules;
  const std::string text = alphabet.spell(word);
  std::vector<std::string> lists;
  const Edition edition = edition_of(setup.dictionary);
  for (const std::string_view name : kBuiltInLists) {
    const Dictionary* const list = setup.built_in_lists.find(name, edition);
    if (list != nullptr && list->contains(word, alphabet))
      lists.push_back(list_name(name, edition));
  }
  if (word.size() < 2) return {text, "one_letter", "has only one letter", "", lists};
  if (std::ssize(word) < rules.min_word) {
    return {text, "too_short",
            "is too short, since words need " + counted(rules.min_word, "letter"),
            "give --min-word " + std::to_string(word.size()), lists};
  }
  if (rules.bans(word)) {
    const std::vector<Word>& own = setup.own_bans;
    if (word.size() > kMaxDice || std::binary_search(own.begin(), own.end(), Word(word)))
      return {text, "banned", "is banned", "lift the ban", lists};
    return {text, "not_family_safe", "is not family-safe", "leave out --family-safe", lists};
  }
  if (!setup.dictionary.contains(word, alphabet)) {
    return {text, "not_listed",
            "is not in the word list " + quote(setup.dictionary.name) + "; " + who_has_it(lists),
            "check its spelling, or add it with --allow " + text, lists};
  }
  return {text, "", "", "", lists, setup.is_rare(word)};
}

Ruling rule_on_typed(std::string_view text, const Setup& setup, const Place& place) try {
  return rule_on(parse_word(text, setup.spelling, place), setup);
} catch (const InputError& error) {
  const Diagnostic& why = error.diagnostic();
  if (why.code != "not_a_word") throw;
  return {lower_case(why.facts.subject), why.code, "has a sign or a letter that no tile shows",
          why.cure};
}

}  // namespace cubes
