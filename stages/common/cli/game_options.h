// The options that choose the dice, the letter values and the rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/cli/options.h"
#include "common/game/game.h"
#include "setup/setup.h"

namespace cubes {

/// `--game` sets everything; each other option overrides its own part.
class GameOptions {
 public:
  /// `--game`, `--cubes`, `--scores`
  void add_dice(const Options& options);
  /// `--min-word`, `--use-all`, `--no-repeats`, `--ban`, `--ban-file`, `--fold-accents`
  void add_rules(const Options& options);

  /// Whether a job needs dice. With `--scores` alone, the built-in dice may have letters that the
  /// alphabet lacks: that is an error if they are kNeeded, and else leaves the game without dice.
  enum class DiceUse { kNeeded, kOptional };
  Setup load(DiceUse dice_use = DiceUse::kNeeded) const;

 private:
  std::vector<Word> load_bans(const Spelling& spelling) const;

  std::optional<std::string> game_;
  std::optional<std::string> cubes_;
  std::optional<std::string> scores_;
  std::optional<std::uint64_t> min_word_;
  bool use_all_ = false;
  bool no_repeats_ = false;
  bool fold_accents_ = false;
  std::vector<std::string> bans_;
  std::vector<std::string> ban_files_;
};

}  // namespace cubes
