// Setting up the word list.
#include "common/setup/setup.h"

#include <algorithm>

namespace cubes {
namespace {

Dictionary built_in_list(const Settings& settings, const Spelling& spelling,
                         const Sources& sources) {
  const std::string name = settings.lexicon.empty() ? Settings().lexicon : settings.lexicon;
  if (std::none_of(kBuiltInLists.begin(), kBuiltInLists.end(), [&](std::string_view known) {
        return name == known || name == list_name(known, Edition::kFirst);
      })) {
    throw InputError("unknown_name", {"--lexicon"}, "no built-in list is called " + quote(name),
                     "choose large, common or international, or give a file with --words", {name});
  }
  if (!settings.column.empty() || settings.min_rating) {
    throw InputError("no_columns", {settings.min_rating ? "--min-rating" : "--column"},
                     "the built-in lists have no columns and no ratings",
                     "give a list that has them with --words");
  }
  if (auto list = read_built_in_list(name, spelling, sources)) return std::move(*list);
  throw InputError("missing_list", {"share/cubes/" + name + ".txt"},
                   "the built-in word list is missing",
                   "keep share/cubes beside the programs' folder, or give a list with --words");
}

Dictionary chosen_lists(const Settings& settings, const Spelling& spelling,
                        const Sources& sources) {
  std::vector<std::string> files = settings.more_words;
  if (!settings.words.empty()) files.insert(files.begin(), settings.words);
  if (files.empty()) return built_in_list(settings, spelling, sources);
  ListOptions options{{}, settings.min_rating, files.size() > 1, settings.encoding};
  if (!settings.column.empty()) options.column = settings.column;
  const auto read = [&](const std::string& path) {
    return read_dictionary(sources.file(path, kMaxListBytes), name_of_file(path), spelling,
                           sources.notify, options);
  };
  Dictionary first = read(files[0]);
  if (files.size() == 1) return first;
  WordList all = words_of(first);
  std::string name = first.name;
  for (std::size_t i = 1; i < files.size(); ++i) {
    const Dictionary next = read(files[i]);
    all.add(words_of(next));
    name += " + " + next.name;
  }
  return make_dictionary(all, spelling, name);
}

WordList read_allowed_words(const Setup& setup, const Sources& sources) {
  WordList own;
  for (const std::string& text : setup.settings.allow) {
    own.add(parse_words(text, setup.spelling, {"--allow"}));
  }
  for (const std::string& path : setup.settings.allow_files) {
    const Bytes bytes = sources.file(path, kMaxListBytes);
    own.add(read_own_words(bytes.view, name_of_file(path), setup.spelling, sources.notify,
                           setup.settings.encoding));
  }
  own.left_out = {};  // the summary is the list's
  return own;
}

void check_allowed_words(const Setup& setup, const Notify& notify) {
  for (const Word& word : setup.allowed.words) {
    const std::string text = setup.game.alphabet.spell(word);
    const std::string shown = quote(text);
    if (word.size() < 2) {
      throw InputError("one_letter", {"--allow"}, shown + " has only one letter",
                       "allow words of two or more", {text});
    }
    if (setup.game.rules.bans(word)) {
      notify({"allowed_but_banned",
              {},
              shown + " is allowed, but stays out: a ban and --family-safe come first",
              "",
              {text}});
    }
  }
}

}  // namespace

void Setup::use_list(const Dictionary& list) {
  WordList added = allowed;
  std::erase_if(added.words, [&](const Word& word) { return list.trie.contains(word); });
  dictionary = list;
  if (added.size() > 0) {
    added.add(words_of(list));
    dictionary = with_words(list, added, spelling);
  }
  use_offensive_words(edition_of(list));
}

void Setup::use_offensive_words(Edition edition) {
  offensive = offensive_words(spelling, edition);
  apply_bans(settings.family_safe);
  std::vector<Word> words;
  std::set_difference(offensive.begin(), offensive.end(), game.rules.required.begin(),
                      game.rules.required.end(), std::back_inserter(words));
  avoided = WordSubset(dictionary.trie, words);
}

Game Setup::without_offensive_words() const {
  Game polite = game;
  merge_into(polite.rules.banned, avoided.words());
  return polite;
}

const Dictionary* Setup::familiar_words() const {
  // A compiled copy of a built-in list keeps its origin.
  const bool is_built_in = has_lexicon() || !dictionary.origin.empty();
  return is_built_in ? built_in_lists.find("common", edition_of(dictionary)) : nullptr;
}

bool Setup::is_rare(std::span<const Letter> word) const {
  const Dictionary* const familiar = familiar_words();
  return familiar != nullptr && !familiar->contains(word, game.alphabet);
}

Setup set_up(const Settings& settings, const Sources& sources) {
  return set_up_words(set_up_game(settings, sources), settings, sources);
}

Setup set_up_words(const GameSetup& game, const Settings& settings, const Sources& sources) {
  Setup setup{game};
  setup.settings = settings;
  setup.built_in_lists = BuiltInLists(setup.spelling, sources);
  const Dictionary list = chosen_lists(settings, setup.spelling, sources);
  setup.allowed = read_allowed_words(setup, sources);
  setup.use_list(list);
  check_allowed_words(setup, sources.notify);
  check_required_words(setup);
  return setup;
}

}  // namespace cubes
