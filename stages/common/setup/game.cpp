// Setting up the dice, the values and the rules.
#include "common/input/games.h"
#include "common/input/typed.h"
#include "common/input/word_list.h"
#include "common/setup/setup.h"

namespace cubes {
namespace {

constexpr std::size_t kMaxSmallFileBytes = std::size_t{1} << 20;

/// Gives the game the built-in dice or bag, in the alphabet of a file of values, if it can.
void take_built_in_tiles(GameSetup& setup, const Game& built_in, const Settings& settings) {
  Dice dice = built_in.dice;
  dice.emplace_back(built_in.bag.begin(), built_in.bag.end());
  for (Die& die : dice) {
    for (Letter& face : die) {
      if (face == kBlank) continue;
      const std::string& letter = built_in.alphabet[face].lower;
      face = setup.spelling.letter(letter[0]);
      if (face != kBlank) continue;
      setup.why_no_dice = {
          "no_value",
          {name_of_file(settings.scores)},
          "it gives no value to " + quote(letter) + ", which " + settings.game + " uses",
          "add that letter, or give your own dice with --cubes",
          {letter}};
      return;
    }
  }
  setup.game.bag = Hand(dice.back());
  setup.game.dice.assign(dice.begin(), dice.end() - 1);
  if (!setup.game.dice.empty()) return;
  setup.why_no_dice = {
      "no_dice",
      {"--game"},
      settings.game + " has a bag of tiles, and this job needs dice",
      "solve a hand with `cubes-solve --roll`, or draw hands with `cubes-rolls --throw`"};
}

void set_rules(GameSetup& setup, const Settings& settings, const Sources& sources) {
  Rules& rules = setup.game.rules;
  rules.min_word = settings.min_word.value_or(rules.min_word);
  if (rules.min_word < 2 || rules.min_word > kMaxDice) {
    throw InputError("out_of_range", {"--min-word"},
                     quote(std::to_string(rules.min_word)) + " is out of range",
                     "give a number from 2 to " + std::to_string(kMaxDice));
  }
  rules.use_all = rules.use_all || settings.use_all;
  rules.no_repeats = settings.no_repeats;
  WordList bans;
  for (const std::string& text : settings.ban)
    bans.add(parse_words(text, setup.spelling, {"--ban"}));
  for (const std::string& path : settings.ban_files) {
    const Bytes bytes = sources.file(path, kMaxListBytes);
    bans.add(read_own_words(bytes.view, name_of_file(path), setup.spelling, sources.notify,
                            settings.encoding));
  }
  setup.own_bans = bans.words;
  for (const std::string& word : bans.long_words)
    rules.banned_long.push_back(parse_word(word, setup.spelling, {"--ban"}));
  if (settings.family_safe) setup.offensive = offensive_words(setup.spelling);
  setup.apply_bans(settings.family_safe);
  read_limits(setup, settings.require, settings.fit);
}

}  // namespace

void GameSetup::apply_bans(bool family_safe) {
  game.rules.banned = own_bans;
  if (family_safe) merge_into(game.rules.banned, offensive);
}

GameSetup set_up_game(const Settings& settings, const Sources& sources) {
  make_decoder(settings.encoding);  // refuses an unknown one, even if no file needs it
  const Game built_in = make_game(settings.game);
  Game game{built_in.alphabet, built_in.values, {}, built_in.rules};
  if (!settings.scores.empty()) {
    const Bytes bytes = sources.file(settings.scores, kMaxSmallFileBytes);
    const LetterValues read =
        read_values(bytes.view, name_of_file(settings.scores), sources.notify, settings.encoding);
    game.alphabet = read.alphabet;
    game.values = read.values;
  }
  const Spelling spelling(game.alphabet, settings.fold_accents);
  GameSetup setup{game, spelling,
                  settings.cubes.empty() && settings.scores.empty() ? settings.game : "custom"};
  if (!settings.cubes.empty()) {
    const Bytes bytes = sources.file(settings.cubes, kMaxSmallFileBytes);
    setup.game.dice = read_dice(bytes.view, name_of_file(settings.cubes), spelling, sources.notify,
                                settings.encoding);
  } else {
    take_built_in_tiles(setup, built_in, settings);
  }
  set_rules(setup, settings, sources);
  return setup;
}

}  // namespace cubes
