// cubes-dict: compiles a word list, or lists its words.
#include "common/cli/game_options.h"
#include "common/cli/program.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "dict/listing.h"
#include "dict/word_options.h"

using namespace cubes;

int main(int argc, char** argv) {
  Program program(
      "cubes-dict",
      "Compile a word list, or list its words. With no action, say what was kept and left out.",
      "Examples:\n"
      "  cubes-dict --words club.txt --out club.bin\n"
      "  cubes-dict --list --roll 'quiz*'");
  std::optional<std::string> out;
  std::optional<std::string> letters;
  bool list = false;
  const Options actions = program.under("Actions");
  actions.text("--out", "FILE", out, "Write the compiled list, for --words FILE");
  const Option list_flag =
      actions.flag("--list", list, "Print the words that the rules allow, sorted");
  actions.text("--roll", "LETTERS", letters, "List only the words that these tiles can spell")
      .needs(list_flag);
  WordOptions word_options;
  word_options.add(program);
  GameOptions game_options;
  game_options.add_dice(program);
  game_options.add_rules(program);

  return program.run(argc, argv, [&] {
    const Setup setup = game_options.load(GameOptions::DiceUse::kOptional);
    const Game& game = setup.game;
    std::optional<Roll> roll;
    if (letters) roll = parse_roll(*letters, setup.spelling, {"--roll"});
    const Dictionary dictionary = word_options.load(setup);
    if (out) {
      if (!game.rules.banned.empty())
        log_warning("a compiled list keeps every word; give the bans to each search");
      write_file(*out, pack_dictionary(dictionary, game.alphabet));
      if (is_standard_output(*out)) return Status::kDone;
    }
    if (list) {
      const std::string words = listing(dictionary, game, roll);
      print(program.json() ? listing_json(dictionary, words) : words);
    } else {
      print(program.json() ? summary_json(dictionary, game.alphabet)
                           : summary(dictionary, game.alphabet));
    }
    return Status::kDone;
  });
}
