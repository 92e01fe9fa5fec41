#include "common/setup/setup.h"

#include <algorithm>
#include <charconv>

#include "common/setup/ruling.h"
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
    throw InputError("not_a_box", {"--fit"}, quote(text) + " is not the size of a box",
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
          "too_many_tiles", {"--require"},
          quote(typed.long_words[0]) + " is longer than the limit of " + counted(kMaxDice, "tile"),
          "require a shorter word");
    }
    if (typed.words.empty()) throw InputError("empty", {"--require"}, "it is empty", "give a word");
    merge_into(required, typed.words);
  }
  return required;
}

}  // namespace

void read_limits(GameSetup& setup, const std::vector<std::string>& required,
                 const std::string& fit) {
  setup.game.rules.required = required_words(required, setup.spelling);
  setup.game.rules.box = fit.empty() ? std::nullopt : std::optional(parse_box(fit));
}

void check_required_words(const Setup& setup) {
  for (const Word& word : setup.game.rules.required) {
    const Ruling ruling = rule_on(word, setup);
    if (ruling.counts()) continue;
    throw InputError(ruling.code, {"--require"}, quote(ruling.word) + " " + ruling.cause,
                     ruling.cure.empty() ? "require another word" : ruling.cure, {ruling.word});
  }
}

}  // namespace cubes
