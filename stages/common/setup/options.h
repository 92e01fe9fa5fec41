// The options of the command line that fill Settings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/cli/program.h"
#include "common/setup/setup.h"

namespace cubes {

/// A program adds the groups that it offers, and loads after parsing.
class SetupOptions {
 public:
  /// `--game`, `--cubes`, `--scores`, `--encoding`
  void add_dice(const Options& options);
  /// `--lexicon`, `--words`, `--column`, `--min-rating`, `--allow`, `--allow-file`, `--family-safe`
  void add_words(const Options& options);
  /// `--min-word`, `--use-all`, `--no-repeats`, `--ban`, `--ban-file`, `--fold-accents`
  void add_rules(const Options& options);
  /// `--require`, `--fit`
  void add_limits(const Options& options);

  /// `set_up_game` on the file system, with notes in the log.
  Setup load_game() const;
  /// The same with its word list.
  Setup load() const { return set_up_words(load_game(), log_note); }

 private:
  Settings settings_{.lexicon = ""};  // so that it shows whether a list was named
  // These two are parsed from another type.
  std::optional<std::uint64_t> min_word_;
  std::optional<std::string> min_rating_;
};

}  // namespace cubes
