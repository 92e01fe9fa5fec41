#include "common/setup/terms.h"

#include "common/files/container.h"
#include "common/input/games.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

/// The members after "banned" stand only where they are used.
Json rules_json(const Setup& setup) {
  const Rules& rules = setup.game.rules;
  const Alphabet& alphabet = setup.game.alphabet;
  Json json = {{"min_word", rules.min_word},
               {"use_all", rules.use_all},
               {"no_repeats", rules.no_repeats},
               {"banned", spelled(setup.own_bans, alphabet)}};
  if (!setup.allowed.empty()) json["allowed"] = spelled(setup.allowed, alphabet);
  if (setup.settings.family_safe) json["family_safe"] = true;
  if (!rules.required.empty()) json["required"] = spelled(rules.required, alphabet);
  if (const auto& box = rules.box) {
    json["fit"] = std::to_string(box->rows) + "x" + std::to_string(box->columns);
  }
  return json;
}

std::string family_safe_digest(const Setup& setup, Edition edition) {
  return digest_of(list_words(offensive_words(setup.spelling, edition), setup.game.alphabet));
}

Json list_json(const Setup& setup) {
  const Dictionary& list = setup.dictionary;
  const Settings& settings = setup.settings;
  Json json = {{"name", list.name}, {"words", list.word_count}, {"digest", list.digest}};
  if (!settings.column.empty()) json["column"] = settings.column;
  if (settings.min_rating) json["min_rating"] = json_number(*settings.min_rating);
  if (!settings.rating_column.empty()) json["rating_column"] = settings.rating_column;
  if (settings.family_safe) json["family_safe_digest"] = family_safe_digest(setup, setup.edition);
  if (!setup.has_words()) absl::c_fill(json, nullptr);
  return json;
}

Json values_json(const Game& game) {
  Json values;
  for (int letter = 1; letter <= game.alphabet.size(); ++letter) {
    values[game.alphabet[letter].lower] = game.values[letter];
  }
  return values;
}

}  // namespace

Json terms_json(const Setup& setup) {
  const Settings& settings = setup.settings;
  const bool is_built_in = settings.cubes.empty() && settings.scores.empty();
  return {{"rules", rules_json(setup)},
          {"inputs",
           {{"game", is_built_in ? settings.game : "custom"},
            {"dice", spelled(setup.game.dice, setup.game.alphabet)},
            {"values", values_json(setup.game)},
            {"word_list", list_json(setup)}}}};
}

Setup in_edition_of(const Json& stored, const Setup& given) {
  const auto says = [&](const std::string& member, const std::string& digest) {
    const Json::json_pointer pointer("/inputs/word_list/" + member);
    return stored.contains(pointer) && stored.at(pointer) == digest;
  };
  Settings settings = given.settings;
  if (has_lexicon(settings) && !says("digest", given.dictionary.digest)) {
    for (const char* name : kBuiltInLists) {
      Settings trial = settings;
      trial.lexicon = list_name(name, Edition::kFirst);
      trial.require.clear();  // the wrong list may lack those words
      if ((!settings.lexicon.empty() && settings.lexicon != name) ||
          given.sources->built_in_list(trial.lexicon, given.spelling) == nullptr ||
          !says("digest", given.with(trial).dictionary.digest)) {
        continue;
      }
      settings.lexicon = trial.lexicon;
      return given.with(settings);
    }
  }
  // The user's own list has no edition, and may have been made family-safe by either.
  const bool was_first = says("family_safe_digest", family_safe_digest(given, Edition::kFirst));
  return was_first ? given.with(settings, Edition::kFirst) : given;
}

std::string terms_text(const Json& terms) {
  const Json& list = terms.at("inputs").at("word_list");
  const Json& rules = terms.at("rules");
  std::vector<std::string> facts{counted(list.at("words"), "word")};
  if (list.contains("column")) facts.push_back("column " + list["column"].get<std::string>());
  if (list.contains("min_rating"))
    facts.push_back("rated " + one_line(list["min_rating"]) + " or more");
  const std::string text =
      "Word list: " + list.at("name").get<std::string>() + " (" + joined(facts, ", ") + ")\n";

  std::vector<std::string> unusual;
  if (const int shortest = rules.at("min_word"); shortest > 2) {
    unusual.push_back("words of " + std::to_string(shortest) + " letters or more");
  }
  if (rules.at("use_all"))
    unusual.emplace_back(terms.at("inputs").at("dice").empty() ? "every tile placed"
                                                               : "every die placed");
  if (rules.at("no_repeats")) unusual.emplace_back("no word twice");
  for (const std::string key : {"banned", "allowed"}) {
    const std::size_t count = rules.contains(key) ? rules[key].size() : 0;
    if (count > 0) unusual.push_back(counted(count, key + " word"));
  }
  if (rules.value("family_safe", false)) unusual.emplace_back("family-safe");
  if (rules.contains("required"))
    unusual.push_back("must hold " + joined(rules["required"], " and "));
  if (rules.contains("fit")) unusual.push_back("must fit " + rules["fit"].get<std::string>());
  return unusual.empty() ? text : text + "Rules: " + joined(unusual, ", ") + "\n";
}

std::optional<Game> game_of_terms(const Json& terms) try {
  terms_text(terms);  // throws unless all that it shows is there, with the right type
  const Json& inputs = terms.at("inputs");
  const auto [alphabet, values] = read_values(one_line(inputs.at("values")), "", ignore_note);
  Game game{alphabet, values, {}, {}};
  const Spelling spelling(alphabet);
  for (const std::string faces : inputs.at("dice")) {
    Die& die = game.dice.emplace_back();
    for (const char32_t face : characters_of(faces)) die.push_back(spelling.letter(face));
    if (die.empty() || game.dice.size() > kMaxDice) return std::nullopt;
  }
  const bool is_exact =
      values_json(game) == inputs["values"] && spelled(game.dice, alphabet) == inputs["dice"];
  return is_exact ? std::optional(game) : std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace cubes
