#include "common/setup/terms.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "common/files/container.h"
#include "common/files/json.h"
#include "common/input/word_list.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

template <class Words>
ordered_json spelled(const Words& words, const Alphabet& alphabet) {
  ordered_json texts = ordered_json::array();
  for (const auto& word : words) texts.push_back(alphabet.spell(word));
  return texts;
}

/// The members after "banned" stand only where they are used.
ordered_json rules_json(const Setup& setup) {
  const Rules& rules = setup.game.rules;
  const Alphabet& alphabet = setup.game.alphabet;
  ordered_json json = {{"min_word", rules.min_word},
                       {"use_all", rules.use_all},
                       {"no_repeats", rules.no_repeats},
                       {"banned", spelled(setup.own_bans, alphabet)}};
  if (!setup.allowed.words.empty()) json["allowed"] = spelled(setup.allowed.words, alphabet);
  if (setup.settings.family_safe) json["family_safe"] = true;
  if (!rules.required.empty()) json["required"] = spelled(rules.required, alphabet);
  if (const auto& box = rules.box) {
    json["fit"] = std::to_string(box->rows) + "x" + std::to_string(box->columns);
  }
  return json;
}

std::string family_safe_digest(const Setup& setup) {
  return digest_of(list_words(setup.offensive, "", setup.game.alphabet));
}

ordered_json list_json(const Setup& setup) {
  const Dictionary& list = setup.dictionary;
  const Settings& settings = setup.settings;
  ordered_json json = {{"name", list.name}, {"words", list.word_count}, {"digest", list.digest}};
  if (!settings.column.empty()) json["column"] = settings.column;
  if (settings.min_rating) json["min_rating"] = json_number(*settings.min_rating);
  if (settings.family_safe) json["family_safe_digest"] = family_safe_digest(setup);
  return json;
}

std::string joined(const std::vector<std::string>& parts, const std::string& between) {
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : between) + part;
  return text;
}

bool is_strings(const ordered_json& json) {
  const auto is_string = [](const ordered_json& item) { return item.is_string(); };
  return json.is_array() && std::all_of(json.begin(), json.end(), is_string);
}

/// Whether all that `terms_text` and `differences` read is there, with the right type.
bool is_complete(const ordered_json& rules, const ordered_json& list) {
  const ordered_json none = ordered_json::array();
  return rules.at("min_word").is_number_integer() && rules.at("use_all").is_boolean() &&
         rules.at("no_repeats").is_boolean() && is_strings(rules.at("banned")) &&
         is_strings(rules.value("allowed", none)) && is_strings(rules.value("required", none)) &&
         rules.value("family_safe", ordered_json(false)).is_boolean() &&
         rules.value("fit", ordered_json("")).is_string() && list.at("name").is_string() &&
         list.at("words").is_number_integer() && list.at("digest").is_string() &&
         list.value("column", ordered_json("")).is_string();
}

bool read_letters(const ordered_json& values, Game& game) {
  if (!values.is_object() || values.empty() || values.size() > kMaxAlphabet) return false;
  std::u32string letters;
  for (const auto& [key, value] : values.get_ref<const ordered_json::object_t&>()) {
    const std::u32string letter = characters_of(key);
    if (letter.size() != 1 || !is_letter(letter[0]) || to_lower(letter[0]) != letter[0] ||
        (!letters.empty() && letter[0] <= letters.back()) || !value.is_number_integer() ||
        value < 0 || value > kMaxValue) {
      return false;
    }
    letters += letter;
    game.values[letters.size()] = value;
  }
  game.alphabet = make_alphabet(letters);
  return true;
}

bool read_faces(const ordered_json& dice, Game& game) {
  if (!is_strings(dice) || dice.size() > kMaxDice) return false;
  const Spelling spelling(game.alphabet);
  for (const ordered_json& text : dice) {
    Die& die = game.dice.emplace_back();
    for (const char32_t face : characters_of(text.get<std::string>())) {
      die.push_back(spelling.letter(face));
    }
    if (die.empty() || text != game.alphabet.spell(die)) return false;
  }
  return true;
}

}  // namespace

ordered_json terms_json(const Setup& setup) {
  const Game& game = setup.game;
  ordered_json inputs = {{"game", setup.name}, {"dice", spelled(game.dice, game.alphabet)}};
  for (int letter = 1; letter <= game.alphabet.size(); ++letter) {
    inputs["values"][game.alphabet[letter].lower] = game.values[letter];
  }
  inputs["word_list"] = list_json(setup);
  return {{"rules", rules_json(setup)}, {"inputs", inputs}};
}

Setup in_edition_of(const ordered_json& stored, Setup setup) {
  const auto says = [&](const std::string& member, const std::string& digest) {
    const ordered_json::json_pointer pointer("/inputs/word_list/" + member);
    return stored.contains(pointer) && stored.at(pointer) == digest;
  };
  for (const std::string_view name : kBuiltInLists) {
    if (says("digest", setup.dictionary.digest) || !setup.has_lexicon()) break;
    if (!setup.settings.lexicon.empty() && setup.settings.lexicon != name) continue;
    const Dictionary* const list = setup.built_in_lists.find(name, Edition::kFirst);
    if (list == nullptr) continue;
    Setup first = setup;
    first.use_list(*list);
    if (says("digest", first.dictionary.digest)) setup = std::move(first);
  }
  // The user's own list has no edition, and may have been made family-safe by either.
  Setup first = setup;
  first.use_offensive_words(Edition::kFirst);
  return says("family_safe_digest", family_safe_digest(first)) ? first : setup;
}

std::string terms_text(const ordered_json& terms) {
  const ordered_json& list = terms.at("inputs").at("word_list");
  const ordered_json& rules = terms.at("rules");
  std::vector<std::string> facts{counted(list.at("words"), "word")};
  if (list.contains("column")) facts.push_back("column " + list["column"].get<std::string>());
  if (list.contains("min_rating"))
    facts.push_back("rated " + list["min_rating"].dump() + " or more");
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

std::optional<Game> game_of_terms(const ordered_json& terms) try {
  const ordered_json& inputs = terms.at("inputs");
  Game game;
  const bool valid = is_complete(terms.at("rules"), inputs.at("word_list")) &&
                     read_letters(inputs.at("values"), game) && read_faces(inputs.at("dice"), game);
  return valid ? std::optional(game) : std::nullopt;
} catch (const ordered_json::exception&) {
  return std::nullopt;
}

}  // namespace cubes
