// The options of the command line that fill GameSettings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/cli/options.h"
#include "setup/setup.h"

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

  /// See GameSettings::needs_dice.
  enum class DiceUse { kNeeded, kOptional };
  /// `set_up` and its two halves, on the file system and with notes in the log.
  Setup load(DiceUse dice_use = DiceUse::kNeeded) const;
  GameSetup load_game(DiceUse dice_use = DiceUse::kNeeded) const;
  Setup load_words(const GameSetup& game) const;
  /// For the files that a program reads itself.
  const std::optional<std::string>& encoding() const { return settings_.encoding; }

 private:
  GameSettings settings(DiceUse dice_use = DiceUse::kNeeded) const;

  GameSettings settings_;
  // These have another type in the settings.
  std::optional<std::string> game_;
  std::optional<std::uint64_t> min_word_;
  std::optional<std::string> min_rating_;
};

}  // namespace cubes
