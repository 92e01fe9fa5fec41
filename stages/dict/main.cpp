// cubes-dict: compiles a word list, or lists its words.
#include "common/files/files.h"
#include "common/files/json.h"
#include "common/input/typed.h"
#include "common/setup/options.h"
#include "common/setup/ruling.h"
#include "common/text/cells.h"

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

/// How many of the list's words the user has banned.
std::uint64_t banned_count(const Dictionary& dictionary, const Setup& setup) {
  return absl::c_count_if(setup.own_bans, [&](Letters word) { return dictionary.contains(word); });
}

/// A list's source, and what was kept and left out. It names no folder, and never varies.
std::string summary_text(const Dictionary& dictionary, const Setup& setup) {
  const Alphabet& alphabet = setup.game.alphabet;
  std::string text;
  const auto add = [&](std::string heading, const std::string& line) {
    heading.resize(11, ' ');
    text += heading + line + "\n";
  };
  add("Word list", dictionary.name);
  const char* heading = "Source";
  for (const auto line : parts_of(dictionary.origin)) {
    if (!line.empty()) add(std::exchange(heading, ""), std::string(line));
  }
  add("Alphabet", letters_of(alphabet) + (dictionary.folded ? " (accents folded)" : ""));
  add("Kept", counted(dictionary.word_count, "word"));
  if (const std::uint64_t count = dictionary.long_words.size()) {
    add("", with_commas(count) + " of them too long to play (over " + counted(kMaxDice, "letter") +
                ")");
  }
  const std::uint64_t banned = banned_count(dictionary, setup);
  if (banned > 0)
    add("Banned", with_commas(banned) + " of them, which a search with these bans leaves out");
  const LeftOut& left_out = dictionary.left_out;
  add("Left out", left_out.total() == 0
                      ? (dictionary.origin.empty() && banned == 0 ? "nothing" : "nothing more")
                      : counted(left_out.total(), "entry", "entries"));
  for (std::size_t reason = 0; reason < left_out.counts.size(); ++reason) {
    if (left_out.counts[reason] == 0) continue;
    add("", with_commas(left_out.counts[reason]) + " " + LeftOut::kReasons[reason].text);
  }
  if (!dictionary.unused_columns.empty()) add("Not used", dictionary.unused_columns);
  add("Digest", dictionary.digest);
  return text;
}

Json summary_json(const Dictionary& dictionary, const Setup& setup) {
  Json left_out;
  for (std::size_t reason = 0; reason < LeftOut::kReasons.size(); ++reason)
    left_out[LeftOut::kReasons[reason].code] = dictionary.left_out.counts[reason];
  return {{"name", dictionary.name},
          {"words", dictionary.word_count},
          {"digest", dictionary.digest},
          {"alphabet", letters_of(setup.game.alphabet)},
          {"fold_accents", dictionary.folded},
          {"too_long", dictionary.long_words.size()},
          {"banned", banned_count(dictionary, setup)},
          {"left_out", left_out},
          {"unused_columns", dictionary.unused_columns}};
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
