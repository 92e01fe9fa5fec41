// The word lists that come with the programs.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "dict/dictionary.h"
#include "setup/sources.h"

namespace cubes {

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
