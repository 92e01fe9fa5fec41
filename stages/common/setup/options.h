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

  /// See GameSetup::require_dice.
  enum class DiceUse { kNeeded, kOptional };
  /// `set_up` and its two halves, on the file system and with notes in the log.
  Setup load(DiceUse dice_use = DiceUse::kNeeded) const;
  GameSetup load_game(DiceUse dice_use = DiceUse::kNeeded) const;
  Setup load_words(const GameSetup& game) const;
  /// For the files that a program reads itself.
  const Encoding& encoding() const { return settings_.encoding; }

 private:
  Settings settings() const;

  Settings settings_{.lexicon = ""};  // so that it shows whether a list was named
  // These two are parsed from another type.
  std::optional<std::uint64_t> min_word_;
  std::optional<std::string> min_rating_;
};

}  // namespace cubes
