#include "common/setup/ruling.h"

#include "common/input/typed.h"
#include "common/text/unicode.h"

namespace cubes {

Ruling rule_on(Letters word, const Setup& setup) {
  const Rules& rules = setup.game.rules;
  const std::string text = setup.game.alphabet.spell(word);
  std::vector<std::string> lists;
  for (const char* name : kBuiltInLists) {
    const Dictionary* const list = setup.built_in_list(name);
    if (list != nullptr && list->contains(word)) lists.push_back(list_name(name, setup.edition));
  }
  const auto refuse = [&](const char* code, const std::string& cause, const std::string& cure) {
    return Ruling{text, code, cause, cure, lists};
  };
  if (word.size() < 2) return refuse("one_letter", "has only one letter", "");
  if (std::ssize(word) < rules.min_word) {
    return refuse("too_short",
                  "is too short, since words need " + counted(rules.min_word, "letter"),
                  "give --min-word " + std::to_string(word.size()));
  }
  if (is_among(word, setup.own_bans)) return refuse("banned", "is banned", "lift the ban");
  if (rules.bans(word))
    return refuse("not_family_safe", "is not family-safe", "leave out --family-safe");
  if (!setup.dictionary.contains(word)) {
    const std::string others = lists.empty()
                                   ? "no built-in list has it"
                                   : "the " + listed(lists, "and") +
                                         (lists.size() == 1 ? " list has it" : " lists have it");
    return refuse("not_listed",
                  "is not in the word list " + quote(setup.dictionary.name) + "; " + others,
                  "check its spelling, or add it with --allow " + text);
  }
  return {
      .word = text, .lists = lists, .counts = true, .rare = is_rare(word, setup.familiar_words())};
}

Ruling rule_on_typed(std::string_view text, const Setup& setup, const Place& place) try {
  return rule_on(parse_word(text, setup.spelling, place), setup);
} catch (const InputError& error) {
  const Diagnostic why = error.at(place);
  if (why.code != "not_a_word") throw;
  return {lower_case(why.facts.subject), why.code, "has a sign or a letter that no tile shows",
          why.cure};
}

}  // namespace cubes
