#include "setup/limits.h"

#include <algorithm>
#include <charconv>

#include "common/text/unicode.h"

namespace cubes {
namespace {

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
    throw InputError({"--fit"}, quote(text) + " is not the size of a box",
                     "give its rows and columns, each at least 1, such as 4x5");
  }
  // No grid is longer, so a larger box means the same.
  return {std::min(box.rows, kMaxDice), std::min(box.columns, kMaxDice)};
}

std::vector<Word> required_words(const std::vector<std::string>& texts, const Spelling& spelling) {
  std::vector<Word> required;
  for (const std::string& text : texts) {
    const WordList typed = parse_words(text, spelling, {"--require"});
    if (!typed.long_words.empty()) {
      throw InputError(
          {"--require"},
          quote(typed.long_words[0]) + " is longer than the limit of " + counted(kMaxDice, "tile"),
          "require a shorter word");
    }
    if (typed.words.empty()) throw InputError({"--require"}, "it is empty", "give a word");
    merge_into(required, typed.words);
  }
  return required;
}

void check_required(const Word& word, const Setup& setup) {
  const std::string text = setup.game.alphabet.spell(word);
  const auto refuse = [&](const std::string& cause, const std::string& cure) {
    throw InputError({"--require"}, quote(text) + " " + cause, cure);
  };
  const Rules& rules = setup.game.rules;
  if (word.size() < 2) refuse("has only one letter", "require a word of two or more");
  if (word.size() < rules.min_word) {
    refuse("is too short, since words need " + counted(rules.min_word, "letter"),
           "require a longer word, or give --min-word " + std::to_string(word.size()));
  }
  if (std::binary_search(setup.own_bans.begin(), setup.own_bans.end(), word)) {
    refuse("is also banned", "lift the ban, or require another word");
  }
  if (!rules.allows(word)) {
    refuse("is not family-safe", "leave out --family-safe, or require another word");
  }
  if (!setup.dictionary.trie.contains(word)) {
    refuse("is not in the word list " + quote(setup.dictionary.name),
           "check its spelling, or add it with --allow " + text);
  }
}

}  // namespace

void read_limits(GameSetup& setup, const std::vector<std::string>& required,
                 const std::optional<std::string>& fit) {
  setup.game.rules.required = required_words(required, setup.spelling);
  setup.game.rules.box = fit ? std::optional(parse_box(*fit)) : std::nullopt;
}

void check_required_words(const Setup& setup) {
  for (const Word& word : setup.game.rules.required) check_required(word, setup);
}

}  // namespace cubes
