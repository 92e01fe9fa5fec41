// cubes-dict: compiles a word list, or lists its words.
#include "common/cli/program.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/options.h"
#include "dict/listing.h"

using namespace cubes;

namespace {

/// A search treats `--family-safe` as bans. Here the words leave the list, so that a compiled file
/// lacks them too.
Dictionary family_safe_list(const Setup& setup) {
  const std::vector<Word>& offensive = setup.offensive;
  WordList list = words_of(setup.dictionary);
  list.left_out.counts[LeftOut::kNotFamilySafe] += std::erase_if(list.words, [&](const Word& word) {
    return std::binary_search(offensive.begin(), offensive.end(), word);
  });
  return with_words(setup.dictionary, list, setup.spelling);
}

}  // namespace

int main(int argc, char** argv) {
  Program program("cubes-dict",
                  "Compile a word list, list its words, or rule on one. With no action, say what "
                  "was kept and left out.",
                  "Examples:\n"
                  "  cubes-dict --words club.txt --out club.bin\n"
                  "  cubes-dict --word suq\n"
                  "  cubes-dict --list --roll 'quiz*'");
  std::optional<std::string> out;
  std::optional<std::string> letters;
  std::optional<std::string> word;
  bool list = false;
  const Options actions = program.under("Actions");
  const Option out_option =
      actions.text("--out", "FILE", out, "Write the compiled list, for --words FILE");
  const Option list_flag =
      actions.flag("--list", list, "Print the words that the rules allow, sorted");
  actions.text("--roll", "LETTERS", letters, "List only the words that these tiles can spell")
      .needs(list_flag);
  actions.text("--word", "WORD", word, "Say whether it counts; exit with 1 if not")
      .excludes(list_flag)
      .excludes(out_option);
  SetupOptions options;
  options.add_words(program);
  options.add_dice(program);
  options.add_rules(program);

  return program.run(argc, argv, [&] {
    const Setup setup = options.load(SetupOptions::DiceUse::kOptional);
    if (word) {
      const Ruling ruling = rule_on_typed(*word, setup, {"--word"});
      print(program.json() ? ruling_json(ruling) : ruling_text(ruling));
      return ruling.counts() ? Status::kDone : Status::kFault;
    }
    const Game& game = setup.game;
    std::optional<Hand> roll;
    if (letters) roll = parse_hand(*letters, setup.spelling, {"--roll"});
    const Dictionary dictionary =
        setup.settings.family_safe ? family_safe_list(setup) : setup.dictionary;
    if (out) {
      if (!setup.own_bans.empty())
        log_warning("a compiled list keeps every word; give the bans to each search");
      write_file(*out, pack_dictionary(dictionary, game.alphabet));
      if (is_standard_output(*out)) return Status::kDone;
    }
    if (list) {
      const std::string words = listing(dictionary, game, roll);
      print(program.json() ? listing_json(dictionary, words) : words);
    } else {
      print(program.json() ? summary_json(dictionary, setup) : summary(dictionary, setup));
    }
    return Status::kDone;
  });
}
