#include "common/setup/sources.h"

namespace cubes {

Bytes SourceCache::file(const std::string& path, std::size_t limit) {
  const std::scoped_lock lock(mutex_);
  if (!files_.contains(path)) files_[path] = sources_.file(path, limit);
  return files_[path];
}

const Dictionary& SourceCache::list(const Settings& settings, const Spelling& spelling,
                                    const Notify& notify) {
  const std::scoped_lock lock(mutex_);
  if (!settings.rating_column.empty() && !settings.min_rating) {
    throw InputError("no_ratings", {"--rating-column"}, "it has no use without --min-rating",
                     "give the lowest rating that is to count");
  }
  if (!has_lexicon(settings)) {
    if (!own_list_) own_list_ = read_own(settings, spelling, notify);
    return *own_list_;
  }
  const std::string name = settings.lexicon.empty() ? Settings().lexicon : settings.lexicon;
  if (absl::c_none_of(kBuiltInLists, [&](const char* known) {
        return name == known || name == list_name(known, Edition::kFirst);
      })) {
    throw InputError("unknown_name", {"--lexicon"}, "no built-in list is called " + quote(name),
                     "choose large, common or international, or give a file with --words", {name});
  }
  if (!settings.column.empty() || settings.header || settings.min_rating) {
    throw InputError("no_columns",
                     {settings.min_rating ? "--min-rating"
                      : settings.header   ? "--header"
                                          : "--column"},
                     "the built-in lists have no columns and no ratings",
                     "give a list that has them with --words");
  }
  if (const auto& list = read_built_in(name, spelling, notify)) return *list;
  throw InputError("missing_list", {"share/cubes/" + name + ".txt"},
                   "the built-in word list is missing",
                   "keep share/cubes beside the programs' folder, or give a list with --words");
}

const Dictionary* SourceCache::built_in_list(const std::string& name, const Spelling& spelling) {
  const std::scoped_lock lock(mutex_);
  try {
    const auto& list = read_built_in(name, spelling, ignore_note);
    return list ? &*list : nullptr;
  } catch (const InputError& error) {
    if (error.message().code != "no_words") throw;
    built_in_lists_[name] = std::nullopt;
    return nullptr;
  }
}

const std::optional<Dictionary>& SourceCache::read_built_in(const std::string& name,
                                                            const Spelling& spelling,
                                                            const Notify& notify) {
  if (built_in_lists_.contains(name)) return built_in_lists_[name];
  std::optional<Dictionary> list;
  // The compiled file holds only for the built-in games' alphabet.
  const bool usual_letters = letters_of(spelling.alphabet()) == "abcdefghijklmnopqrstuvwxyz";
  if (const auto compiled = usual_letters ? sources_.built_in(name + ".bin") : std::nullopt) {
    list = read_dictionary(*compiled, name + ".bin", spelling, notify);
  } else if (const auto text = sources_.built_in(name + ".txt")) {
    list = read_dictionary(*text, "the " + name + " list", spelling, notify);
    list->name = name;
    list->origin = sources_.built_in(name + ".source").value_or(Bytes()).view;
  }
  return built_in_lists_[name] = std::move(list);
}

Dictionary SourceCache::read_own(const Settings& settings, const Spelling& spelling,
                                 const Notify& notify) const {
  std::vector<std::string> files = settings.more_words;
  if (!settings.words.empty()) files.insert(files.begin(), settings.words);
  const ListOptions options{settings.column, settings.min_rating, settings.rating_column,
                            settings.header, settings.encoding,   files.size() > 1};
  WordList all;
  std::vector<std::string> names;
  std::vector<std::string> unused;
  for (const std::string& path : files) {
    Dictionary list = read_dictionary(sources_.file(path, kMaxListBytes), source_name(path),
                                      spelling, notify, options);
    if (files.size() == 1) return list;
    all.add(words_of(list));
    if (!list.unused_columns.empty()) unused.push_back(list.unused_columns + " of " + list.name);
    names.push_back(list.name);
  }
  all.unused_columns = joined(unused, "; ");
  return make_dictionary(all, spelling, joined(names, " + "));
}

}  // namespace cubes
