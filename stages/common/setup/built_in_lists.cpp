#include "common/setup/built_in_lists.h"

#include <map>
#include <mutex>

namespace cubes {

std::string list_name(std::string_view name, Edition edition) {
  return std::string(name) + (edition == Edition::kFirst ? "-1" : "");
}

// data/derive-word-list writes the origin.
Edition edition_of(const Dictionary& list) {
  const bool is_first = !list.origin.empty() && !list.origin.starts_with("Second edition");
  return is_first ? Edition::kFirst : Edition::kCurrent;
}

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

  std::optional<Dictionary> read(const std::string& name) const try {
    return read_built_in_list(name, spelling, sources);
  } catch (const InputError& error) {
    if (error.diagnostic().code != "no_words") throw;
    return std::nullopt;  // another alphabet may spell none of them
  }
};

BuiltInLists::BuiltInLists(const Spelling& spelling, const Sources& sources)
    : shelf_(new Shelf{spelling, {nullptr, sources.built_in, ignore_note}}) {}

const Dictionary* BuiltInLists::find(std::string_view name, Edition edition) const {
  if (!shelf_) return nullptr;
  const std::string full_name = list_name(name, edition);
  const std::scoped_lock lock(shelf_->mutex);
  if (!shelf_->lists.contains(full_name)) shelf_->lists[full_name] = shelf_->read(full_name);
  const std::optional<Dictionary>& list = shelf_->lists[full_name];
  return list ? &*list : nullptr;
}

}  // namespace cubes
