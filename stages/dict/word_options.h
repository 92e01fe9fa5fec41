// The options that choose the word list.
#pragma once

#include <optional>
#include <string>

#include "common/cli/game_options.h"
#include "common/cli/options.h"
#include "dict/dictionary.h"

namespace cubes {

class WordOptions {
 public:
  /// `--lexicon`, `--words`
  void add(const Options& options);
  /// The whole list in the game's alphabet. Rules and bans are left to the search.
  Dictionary load(const Setup& setup) const;

 private:
  std::optional<std::string> lexicon_;
  std::optional<std::string> words_;
};

}  // namespace cubes
