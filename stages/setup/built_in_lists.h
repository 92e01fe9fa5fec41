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

/// None if its files are missing.
std::optional<Dictionary> read_built_in_list(const std::string& name, const Spelling& spelling,
                                             const Sources& sources);

/// All of them, each read when it is first asked for. Copies share them, and threads may too.
class BuiltInLists {
 public:
  /// Has none.
  BuiltInLists() = default;
  BuiltInLists(const Spelling& spelling, const Sources& sources);

  /// Null if it is missing.
  const Dictionary* find(std::string_view name) const;

 private:
  struct Shelf;
  std::shared_ptr<Shelf> shelf_;
};

}  // namespace cubes
