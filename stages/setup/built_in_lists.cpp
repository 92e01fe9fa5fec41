#include "setup/built_in_lists.h"

#include <map>
#include <mutex>

namespace cubes {

std::optional<Dictionary> read_built_in_list(const std::string& name, const Spelling& spelling,
                                             const Sources& sources) {
  // The compiled file holds only for the built-in games' alphabet.
  const bool usual_letters = letters_of(spelling.alphabet()) == "abcdefghijklmnopqrstuvwxyz";
  if (const auto compiled = usual_letters ? sources.built_in(name + ".bin") : std::nullopt) {
    return read_dictionary(*compiled, name + ".bin", spelling, sources.notify);
  }
  const auto text = sources.built_in(name + ".txt");
  if (!text) return std::nullopt;
  Dictionary dictionary = read_dictionary(*text, "the " + name + " list", spelling, sources.notify);
  dictionary.name = name;
  dictionary.origin = sources.built_in(name + ".source").value_or(Bytes()).view;
  return dictionary;
}

struct BuiltInLists::Shelf {
  Spelling spelling;
  Sources sources;
  std::mutex mutex{};
  std::map<std::string, std::optional<Dictionary>> lists{};
};

BuiltInLists::BuiltInLists(const Spelling& spelling, const Sources& sources)
    : shelf_(new Shelf{spelling, {nullptr, sources.built_in, ignore_note}}) {}

const Dictionary* BuiltInLists::find(std::string_view name) const {
  if (!shelf_) return nullptr;
  const std::scoped_lock lock(shelf_->mutex);
  const auto [entry, is_new] = shelf_->lists.try_emplace(std::string(name));
  std::optional<Dictionary>& list = entry->second;
  try {
    if (is_new) list = read_built_in_list(entry->first, shelf_->spelling, shelf_->sources);
  } catch (const InputError& error) {
    // Another alphabet may spell none of its words.
    if (error.diagnostic().code == "no_words") return nullptr;
    shelf_->lists.erase(entry);
    throw;
  }
  return list ? &*list : nullptr;
}

}  // namespace cubes
