#include "check/stored_terms.h"

#include <algorithm>

#include "check/json_members.h"
#include "common/input/typed.h"
#include "setup/limits.h"
#include "setup/terms.h"

namespace cubes {
namespace {

void require_inputs_of(const JsonFile& file, Setup given) {
  given.settings.family_safe = false;  // that is a rule, though its digest stands with the list
  const nlohmann::ordered_json stored{{"inputs", file.head()["inputs"]}};
  std::string what;
  std::string options;
  for (const Difference& other : differences(stored, terms_json(given))) {
    what += (what.empty() ? "" : ", and with ") + other.what;
    options += (options.empty() ? "" : "; ") + other.options;
  }
  if (what.empty()) return;
  throw InputError(
      "other_terms", file.place_of("inputs"), "it was made with " + what,
      "give that list, those dice and those values to cubes-check too (see " + options + ")");
}

void add_bans(const JsonMembers& stored, Setup& setup) {
  std::vector<Word> words;
  std::vector<LongWord> long_words;
  for (const std::string& text : stored.texts("banned")) {
    const LongWord word = parse_word(text, setup.spelling, stored.place());
    if (word.size() <= kMaxDice) {
      words.emplace_back(word);
    } else {
      long_words.push_back(word);
    }
  }
  merge_into(setup.own_bans, words);
  merge_into(setup.game.rules.banned_long, long_words);
  if (stored.says("family_safe", true)) setup.settings.family_safe = true;
  setup.apply_bans(setup.settings.family_safe);
}

/// The user's own required words, or box, replace the file's.
void add_limits(const JsonMembers& stored, Setup& setup) {
  std::vector<std::string> required = setup.settings.required;
  std::optional<std::string> fit = setup.settings.fit;
  if (required.empty()) required = stored.texts("required");
  if (!fit && stored.has("fit")) fit = stored.text("fit");
  try {
    read_limits(setup, required, fit);
  } catch (const InputError& error) {
    throw InputError("bad_json", stored.place(),
                     "its limits cannot be read: " + error.diagnostic().cause, kJsonCure);
  }
}

void add_rules(const JsonMembers& stored, Setup& setup) {
  Rules& rules = setup.game.rules;
  if (stored.has("min_word")) rules.min_word = std::max(rules.min_word, stored.number("min_word"));
  rules.use_all = rules.use_all || stored.says("use_all", true);
  rules.no_repeats = rules.no_repeats || stored.says("no_repeats", true);
  add_bans(stored, setup);
  add_limits(stored, setup);
}

}  // namespace

Setup under_terms_of(const JsonFile& file, Setup given, Tally& tally) {
  given = in_edition_of(file.head(), std::move(given));
  tally.word_list = given.dictionary.name;
  if (file.head().contains("inputs")) require_inputs_of(file, given);
  if (!file.head().contains("rules")) return given;
  const Place place = file.place_of("rules");
  add_rules(JsonMembers(file.head(), place).object("rules"), given);
  for (const Difference& other : differences(file.head(), terms_json(given))) {
    const Diagnostic note{
        "other_terms", {}, "it was made with " + other.what, "see " + other.options};
    tally.differences.push_back(note.text());
    tally.listener.note({note.code, place, note.cause, note.cure});
  }
  return given;
}

}  // namespace cubes
