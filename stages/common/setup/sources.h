// Where set-ups get their files and their word lists.
#pragma once

#include <map>
#include <mutex>

#include "common/setup/built_in.h"
#include "common/words/dictionary.h"

namespace cubes {

/// How set-up reaches the outside world.
struct Sources {
  /// A file that the settings name. Throws InputError if it is unreadable, or over `limit` bytes.
  std::function<Bytes(const std::string& path, std::size_t limit)> file;
  /// A file of a built-in list, such as "large.bin" or "large.txt"; none if it is missing.
  std::function<std::optional<Bytes>(const std::string& name)> built_in;
};

inline constexpr std::size_t kMaxListBytes = std::size_t{512} << 20;

inline constexpr std::array kBuiltInLists{"common", "large", "international"};

/// Such as "large", or "large-1" for the first edition.
inline std::string list_name(const std::string& name, Edition edition) {
  return edition == Edition::kFirst ? name + "-1" : name;
}

/// Reads each file and list once, when it is first asked for. So a pipe, too, can serve a second
/// set-up with other rules. All who ask must have the same files and alphabet. Threads may share
/// it.
class SourceCache {
 public:
  explicit SourceCache(Sources sources) : sources_(std::move(sources)) {}

  Bytes file(const std::string& path, std::size_t limit);

  /// The files of words that the settings name, as one list; or else their lexicon.
  const Dictionary& list(const Settings& settings, const Spelling& spelling, const Notify& notify);

  /// Null if it is missing, or the alphabet spells none of its words.
  const Dictionary* built_in_list(const std::string& name, const Spelling& spelling);

 private:
  const std::optional<Dictionary>& read_built_in(const std::string& name, const Spelling& spelling,
                                                 const Notify& notify);
  Dictionary read_own(const Settings& settings, const Spelling& spelling,
                      const Notify& notify) const;

  Sources sources_;
  std::mutex mutex_;
  std::map<std::string, Bytes> files_;
  std::optional<Dictionary> own_list_;
  std::map<std::string, std::optional<Dictionary>> built_in_lists_;
};

/// Whether they name a built-in list, and no files of words.
inline bool has_lexicon(const Settings& settings) {
  return settings.words.empty() && settings.more_words.empty();
}

}  // namespace cubes
