#include "setup/built_in_lists.h"

#include <algorithm>
#include <atomic>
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
  std::array<std::atomic<bool>, kBuiltInLists.size()> is_read{};
  std::array<std::optional<Dictionary>, kBuiltInLists.size()> lists{};

  void read(std::size_t index) {
    const std::scoped_lock lock(mutex);
    if (is_read[index]) return;
    try {
      lists[index] = read_built_in_list(std::string(kBuiltInLists[index]), spelling, sources);
    } catch (const InputError& error) {
      if (error.diagnostic().code != "no_words") throw;  // another alphabet may spell none of them
    }
    is_read[index] = true;
  }
};

BuiltInLists::BuiltInLists(const Spelling& spelling, const Sources& sources)
    : shelf_(new Shelf{spelling, {nullptr, sources.built_in, ignore_note}}) {}

const Dictionary* BuiltInLists::find(std::string_view name) const {
  const std::size_t index =
      std::find(kBuiltInLists.begin(), kBuiltInLists.end(), name) - kBuiltInLists.begin();
  if (!shelf_ || index == kBuiltInLists.size()) return nullptr;
  if (!shelf_->is_read[index]) shelf_->read(index);
  return shelf_->lists[index] ? &*shelf_->lists[index] : nullptr;
}

}  // namespace cubes
