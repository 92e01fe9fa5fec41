// cubes-dict: compiles a word list, or lists its words.
#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/options.h"
#include "common/setup/ruling.h"
#include "dict/summary.h"

using namespace cubes;

namespace {

/// A search treats `--family-safe` as bans. Here the words leave the list, so that a compiled file
/// lacks them too.
Dictionary family_safe_list(const Setup& setup) {
  WordList list = words_of(setup.dictionary);
  list.left_out.counts[LeftOut::kNotFamilySafe] +=
      std::erase_if(list.words, [&](const Word& word) { return is_among(word, setup.offensive); });
  return with_words(setup.dictionary, list, setup.spelling);
}

Status print_ruling(const Ruling& ruling, bool as_json) {
  Json json{{"word", ruling.word},
            {"counts", ruling.counts},
            {"rare", ruling.rare},
            {"lists", ruling.lists}};
  std::string text = ruling.rare ? " counts, and is rare: the common list lacks it" : " counts";
  if (!ruling.counts) {
    json.update({{"code", ruling.code}, {"cause", ruling.cause}, {"cure", ruling.cure}});
    text = " does not count: it " + ruling.cause;
  }
  print(as_json ? dump(json) : quote(ruling.word) + text + "\n");
  return ruling.counts ? Status::kDone : Status::kFault;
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
    const Setup setup = options.load();
    if (word) return print_ruling(rule_on_typed(*word, setup, {"--word"}), program.json());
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
      const auto words = playable_words(dictionary, game.rules, roll);
      print(program.json()
                ? dump({{"name", dictionary.name}, {"words", spelled(words, game.alphabet)}})
                : list_words(words, game.alphabet));
    } else {
      print(program.json() ? dump(summary_json(dictionary, setup))
                           : summary_text(dictionary, setup));
    }
    return Status::kDone;
  });
}
