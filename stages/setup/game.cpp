// Setting up the dice, the values and the rules.
#include "common/input/games.h"
#include "common/input/word_list.h"
#include "setup/limits.h"
#include "setup/setup.h"

namespace cubes {
namespace {

constexpr std::size_t kMaxSmallFileBytes = std::size_t{1} << 20;

/// The built-in game's dice, in the alphabet of a file of values.
Dice respelled_dice(const Game& built_in, const GameSettings& settings, const Spelling& spelling) {
  Dice dice = built_in.dice;
  for (Die& die : dice) {
    for (Letter& face : die) {
      if (face == kBlank) continue;
      const std::string& letter = built_in.alphabet[face].lower;
      face = spelling.letter(letter[0]);
      if (face != kBlank) continue;
      if (!settings.needs_dice) return {};
      throw InputError({name_of_file(settings.scores.value())},
                       "it gives no value to " + quote(letter) + ", which the dice of " +
                           settings.game + " show",
                       "add that letter, or give your own dice with --cubes");
    }
  }
  return dice;
}

void set_rules(GameSetup& setup, const GameSettings& settings, const Sources& sources) {
  Rules& rules = setup.game.rules;
  rules.min_word = settings.min_word.value_or(rules.min_word);
  if (rules.min_word < 2 || rules.min_word > kMaxDice) {
    throw InputError({"--min-word"}, quote(std::to_string(rules.min_word)) + " is out of range",
                     "give a number from 2 to " + std::to_string(kMaxDice));
  }
  rules.use_all = rules.use_all || settings.use_all;
  rules.no_repeats = settings.no_repeats;
  for (const std::string& text : settings.bans) {
    merge_into(setup.own_bans, parse_words(text, setup.spelling, {"--ban"}).words);
  }
  for (const std::string& path : settings.ban_files) {
    const Bytes bytes = sources.file(path, kMaxListBytes);
    merge_into(
        setup.own_bans,
        read_own_words(bytes.view, name_of_file(path), setup.spelling, sources.notify).words);
  }
  rules.banned = setup.own_bans;
  if (settings.family_safe) merge_into(rules.banned, offensive_words(setup.spelling));
  read_limits(setup, settings.required, settings.fit);
}

}  // namespace

GameSetup set_up_game(const GameSettings& settings, const Sources& sources) {
  const Game built_in = make_game(settings.game);
  Game game = built_in;
  if (settings.scores) {
    const Bytes bytes = sources.file(*settings.scores, kMaxSmallFileBytes);
    const LetterValues read =
        read_values(bytes.view, name_of_file(*settings.scores), sources.notify);
    game.alphabet = read.alphabet;
    game.values = read.values;
  }
  const Spelling spelling(game.alphabet, settings.fold_accents);
  if (settings.cubes) {
    const Bytes bytes = sources.file(*settings.cubes, kMaxSmallFileBytes);
    game.dice = read_dice(bytes.view, name_of_file(*settings.cubes), spelling, sources.notify);
  } else {
    game.dice = respelled_dice(built_in, settings, spelling);
  }
  GameSetup setup{game, spelling, settings.cubes || settings.scores ? "custom" : settings.game};
  set_rules(setup, settings, sources);
  return setup;
}

}  // namespace cubes
