#include "common/cli/game_options.h"

#include <algorithm>

#include "common/cli/program.h"
#include "common/files/files.h"
#include "common/input/dice.h"
#include "common/input/games.h"
#include "common/input/values.h"
#include "common/input/word_list.h"
#include "common/text/rows.h"

namespace cubes {
namespace {

LetterValues load_values(const std::optional<std::string>& path, const BuiltInGame& game) {
  if (!path) return read_values(game.values, std::string(game.name), log_warning);
  return read_values(read_file(*path, kMaxSmallFileBytes).view, source_name(*path), log_warning);
}

Dice built_in_dice(const BuiltInGame& game, const Setup& setup, GameOptions::DiceUse use,
                   const std::string& values_source) {
  const Game own = make_game(game.name);
  Dice dice = own.dice;
  for (Die& die : dice) {
    for (Letter& face : die) {
      if (face == kBlank) continue;
      const std::string& letter = own.alphabet[face].lower;
      face = setup.spelling.letter(letter[0]);
      if (face != kBlank) continue;
      if (use == GameOptions::DiceUse::kOptional) return {};
      throw InputError({values_source},
                       "it gives no value to " + quote(letter) + ", which the dice of " +
                           std::string(game.name) + " show",
                       "add that letter, or give your own dice with --cubes");
    }
  }
  return dice;
}

}  // namespace

void GameOptions::add_dice(const Options& options) {
  const Options game = options.under("The game");
  game.text("--game", "NAME", game_,
            "crossword-cubes (the default), crossword-cubes-blanks or qless");
  game.text("--cubes", "FILE", cubes_, "Other dice, one a line; 16 at most");
  game.text("--scores", "FILE", scores_, "Other letter values; their letters are the alphabet");
}

void GameOptions::add_rules(const Options& options) {
  const Options rules = options.under("Rules");
  rules.number("--min-word", "N", min_word_, 2, kMaxDice, "The shortest word (2; 3 in qless)");
  rules.flag("--use-all", use_all_, "Every die must be placed");
  rules.flag("--no-repeats", no_repeats_, "No word may stand twice in a grid");
  rules.texts("--ban", "WORD", bans_, "Leave out a word, or several with commas between");
  rules.texts("--ban-file", "FILE", ban_files_, "Leave out the words in a file");
  rules.flag("--fold-accents", fold_accents_, "Read é as e where the alphabet has no é");
}

Setup GameOptions::load(DiceUse dice_use) const {
  const BuiltInGame& base = game_ ? find_game(*game_) : built_in_games().front();
  const std::string name(base.name);
  const auto [alphabet, values] = load_values(scores_, base);
  Setup setup{{{alphabet, values, {}, {}},
               Spelling(alphabet, fold_accents_),
               cubes_ || scores_ ? "custom" : name}};
  setup.game.dice = cubes_
                        ? read_dice(read_file(*cubes_, kMaxSmallFileBytes).view,
                                    source_name(*cubes_), setup.spelling, log_warning)
                        : built_in_dice(base, setup, dice_use, source_name(scores_.value_or(name)));
  setup.game.rules = {static_cast<int>(min_word_.value_or(base.min_word)), use_all_ || base.use_all,
                      no_repeats_, load_bans(setup.spelling)};
  setup.own_bans = setup.game.rules.banned;
  return setup;
}

std::vector<Word> GameOptions::load_bans(const Spelling& spelling) const {
  std::vector<Word> banned;
  const auto add = [&](const std::vector<Word>& words) {
    banned.insert(banned.end(), words.begin(), words.end());
  };
  for (const std::string& text : bans_) add(parse_bans(text, spelling, {"--ban"}));
  for (const std::string& path : ban_files_) {
    add(read_bans(read_file(path).view, source_name(path), spelling, log_warning));
  }
  std::sort(banned.begin(), banned.end());
  banned.erase(std::unique(banned.begin(), banned.end()), banned.end());
  return banned;
}

}  // namespace cubes
