// The word lists that come with the programs.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include "common/files/bytes.h"
#include "common/text/wording.h"
#include "common/words/dictionary.h"

namespace cubes {

// The files and the log, as set-up sees them.

/// How set-up reaches the outside world.
struct Sources {
  /// A file that the settings name. Throws InputError if it is unreadable, or over `limit` bytes.
  std::function<Bytes(const std::string& path, std::size_t limit)> file;
  /// A file of a built-in list, such as "large.bin" or "large.txt"; none if it is missing.
  std::function<std::optional<Bytes>(const std::string& name)> built_in;
  /// Is told what was left out or taken for granted.
  Notify notify = ignore_note;
};

inline constexpr std::array<std::string_view, 3> kBuiltInLists{"common", "large", "international"};

/// Such as "large", or "large-1" for the first edition.
std::string list_name(std::string_view name, Edition edition);

/// That of a built-in list, or of a compiled copy of one. The user's own lists count as current.
Edition edition_of(const Dictionary& list);

/// None if its files are missing.
std::optional<Dictionary> read_built_in_list(const std::string& name, const Spelling& spelling,
                                             const Sources& sources);

/// All of them, each read when it is first asked for. Copies share them, and threads may too.
class BuiltInLists {
 public:
  /// Has none.
  BuiltInLists() = default;
  BuiltInLists(const Spelling& spelling, const Sources& sources);

  /// `name` is one of kBuiltInLists. Null if the list is missing.
  const Dictionary* find(std::string_view name, Edition edition) const;

 private:
  struct Shelf;
  std::shared_ptr<Shelf> shelf_;
};

}  // namespace cubes
