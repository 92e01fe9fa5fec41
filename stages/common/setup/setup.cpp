// Setting up the word list.
#include "common/setup/setup.h"

#include "common/setup/ruling.h"

namespace cubes {
namespace {

void take_offensive_words(Setup& setup) {
  // data/derive-word-list writes the origin. The user's own lists have none.
  const std::string& origin = setup.dictionary.origin;
  if (!origin.empty() && !origin.starts_with("Second edition")) setup.edition = Edition::kFirst;
  setup.offensive = offensive_words(setup.spelling, setup.edition);
  if (setup.settings.family_safe) merge_into(setup.game.rules.banned, setup.offensive);
}

/// Only a word that the list lacks makes it worth compiling again.
void add_allowed_words(Setup& setup, const Notify& notify) {
  const Settings& settings = setup.settings;
  setup.allowed = own_words(setup, "--allow", settings.allow, settings.allow_files, notify);
  WordList added;
  for (const LongWord& word : setup.allowed) {
    const std::string text = setup.game.alphabet.spell(word);
    if (word.size() < 2) {
      throw InputError("one_letter", {"--allow"}, quote(text) + " has only one letter",
                       "allow words of two or more", {text});
    }
    if (setup.game.rules.bans(word)) {
      notify({"allowed_but_banned",
              {},
              quote(text) + " is allowed, but stays out: a ban and --family-safe come first",
              "",
              {text}});
    }
    if (!setup.dictionary.contains(word)) added.append(word);
  }
  if (added.size() == 0) return;
  added.add(words_of(setup.dictionary));
  setup.dictionary = with_words(setup.dictionary, added, setup.spelling);
}

}  // namespace

Setup set_up_words(Setup setup, const Notify& notify) {
  setup.dictionary = setup.sources->list(setup.settings, setup.spelling, notify);
  take_offensive_words(setup);
  add_allowed_words(setup, notify);
  std::vector<LongWord> required;
  for (const Word& word : setup.game.rules.required) {
    required.push_back(long_word(word));
    const Ruling ruling = rule_on(word, setup);
    if (ruling.counts) continue;
    throw InputError(ruling.code, {"--require"}, quote(ruling.word) + " " + ruling.cause,
                     ruling.cure.empty() ? "require another word" : ruling.cure, {ruling.word});
  }
  setup.avoided = WordSubset(setup.dictionary.trie, setup.offensive, required);
  return setup;
}

Setup Setup::with(const Settings& other, Edition of_offensive_words) const {
  Setup setup = set_up_game(other, sources);
  setup.edition = of_offensive_words;
  return set_up_words(std::move(setup));
}

const Dictionary* Setup::built_in_list(const std::string& name) const {
  return sources ? sources->built_in_list(list_name(name, edition), spelling) : nullptr;
}

const Dictionary* Setup::familiar_words() const {
  // A compiled copy of a built-in list keeps its origin.
  return has_lexicon(settings) || !dictionary.origin.empty() ? built_in_list("common") : nullptr;
}

Game Setup::without_offensive_words() const {
  Game polite = game;
  merge_into(polite.rules.banned, avoided.words());
  return polite;
}

}  // namespace cubes
