// Setting up the dice, the values and the rules.
#include <charconv>

#include "common/input/typed.h"
#include "common/setup/setup.h"
#include "common/text/cells.h"

namespace cubes {
namespace {

constexpr std::size_t kMaxSmallFileBytes = std::size_t{1} << 20;

/// Gives the game the built-in dice or bag, in the alphabet of a file of values, if it can.
void take_built_in_tiles(Setup& setup, const Game& built_in) {
  const Settings& settings = setup.settings;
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
          {source_name(settings.scores)},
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

Box parse_box(const std::string& text) {
  std::string plain;
  for (const char32_t c : characters_of(text)) {
    if (!is_space(c)) plain += c == 'X' || c == U'×' ? "x" : to_utf8(c);
  }
  Box box;
  const char* const end = plain.data() + plain.size();
  const char* const cross = std::from_chars(plain.data(), end, box.rows).ptr;
  if (*cross != 'x' || std::from_chars(cross + 1, end, box.columns).ptr != end || box.rows < 1 ||
      box.columns < 1) {
    throw InputError("not_a_box", {"--fit"}, quote(text) + " is not the size of a box",
                     "give its rows and columns, each at least 1, such as 4x5");
  }
  // No grid is longer, so a larger box means the same.
  return {std::min(box.rows, kMaxDice), std::min(box.columns, kMaxDice)};
}

std::vector<Word> required_words(const std::vector<std::string>& texts, const Spelling& spelling) {
  std::vector<Word> required;
  for (const std::string& text : texts) {
    const Cells typed = split_fields(text);
    if (typed.empty()) throw InputError("empty", {"--require"}, "it is empty", "give a word");
    for (const std::string& one : typed) {
      const LongWord word = parse_word(one, spelling, {"--require"});
      if (word.size() > kMaxDice) {
        throw InputError("too_many_tiles", {"--require"},
                         quote(one) + " is longer than the limit of " + counted(kMaxDice, "tile"),
                         "require a shorter word");
      }
      merge_into(required, {Word(word)});
    }
  }
  return required;
}

void set_rules(Setup& setup, const Notify& notify) {
  const Settings& settings = setup.settings;
  Rules& rules = setup.game.rules;
  rules.min_word = settings.min_word.value_or(rules.min_word);
  require_range("--min-word", "the shortest word's length", rules.min_word, 2, kMaxDice);
  rules.use_all = rules.use_all || settings.use_all;
  rules.no_repeats = settings.no_repeats;
  rules.banned = setup.own_bans =
      own_words(setup, "--ban", settings.ban, settings.ban_files, notify);
  rules.required = required_words(settings.require, setup.spelling);
  if (!settings.fit.empty()) rules.box = parse_box(settings.fit);
}

}  // namespace

void require_range(const char* setting, const std::string& what, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw InputError("out_of_range", {setting}, what + " cannot be " + std::to_string(value),
                   "give a number from " + with_commas(least) + " to " + with_commas(most));
}

std::vector<LongWord> own_words(const Setup& setup, const char* option,
                                const std::vector<std::string>& typed,
                                const std::vector<std::string>& files, const Notify& notify) {
  std::vector<LongWord> words;
  for (const std::string& word : split_fields(joined(typed, ",")))
    words.push_back(parse_word(word, setup.spelling, {option}));
  merge_into(words, {});
  for (const std::string& path : files) {
    merge_into(words, read_word_list(setup.sources->file(path, kMaxListBytes).view,
                                     source_name(path), setup.spelling, notify,
                                     {.encoding = setup.settings.encoding, .own = true})
                          .all());
  }
  return words;
}

Setup set_up_game(const Settings& settings, const std::shared_ptr<SourceCache>& sources,
                  const Notify& notify) {
  make_decoder(settings.encoding);  // refuses an unknown one, even if no file needs it
  const Game built_in = make_game(settings.game);
  LetterValues letters{built_in.alphabet, built_in.values};
  if (!settings.scores.empty()) {
    letters = read_values(sources->file(settings.scores, kMaxSmallFileBytes).view,
                          source_name(settings.scores), notify, settings.encoding);
  }
  Setup setup{.game = {letters.alphabet, letters.values, {}, built_in.rules},
              .spelling = Spelling(letters.alphabet, settings.fold_accents),
              .settings = settings,
              .sources = sources};
  if (settings.cubes.empty()) {
    take_built_in_tiles(setup, built_in);
  } else {
    setup.game.dice =
        read_dice(sources->file(settings.cubes, kMaxSmallFileBytes).view,
                  source_name(settings.cubes), setup.spelling, notify, settings.encoding);
  }
  set_rules(setup, notify);
  return setup;
}

}  // namespace cubes
