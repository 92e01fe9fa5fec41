#include "solve/output/terms.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "common/text/unicode.h"
#include "common/text/wording.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

std::vector<std::u32string> unordered(const ordered_json& dice) {
  std::vector<std::u32string> sorted;
  for (const ordered_json& die : dice) {
    sorted.push_back(characters_of(die.get<std::string>()));
    std::sort(sorted.back().begin(), sorted.back().end());
  }
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

}  // namespace

ordered_json terms_json(const Setup& setup, const Dictionary& dictionary) {
  const Game& game = setup.game;
  ordered_json terms;
  ordered_json& rules = terms["rules"] = {{"min_word", game.rules.min_word},
                                          {"use_all", game.rules.use_all},
                                          {"no_repeats", game.rules.no_repeats},
                                          {"banned", ordered_json::array()}};
  for (const Word& word : game.rules.banned) rules["banned"].push_back(game.alphabet.spell(word));
  ordered_json& inputs = terms["inputs"] = {{"game", setup.name}, {"dice", ordered_json::array()}};
  for (const Die& die : game.dice) inputs["dice"].push_back(game.alphabet.spell(die));
  for (int letter = 1; letter <= game.alphabet.size(); ++letter) {
    inputs["values"][game.alphabet[letter].lower] = game.values[letter];
  }
  inputs["word_list"] = {
      {"name", dictionary.name}, {"words", dictionary.word_count}, {"digest", dictionary.digest}};
  return terms;
}

std::string difference(const ordered_json& a, const ordered_json& b) {
  const ordered_json& ours = a.at("inputs");
  const ordered_json& theirs = b.at("inputs");
  if (ours.at("values") != theirs.at("values")) return "other letters or letter values";
  if (unordered(ours.at("dice")) != unordered(theirs.at("dice"))) return "other dice";
  if (ours.at("word_list").at("digest") != theirs.at("word_list").at("digest")) {
    return "another word list";
  }
  return a.at("rules") != b.at("rules") ? "other rules or banned words" : "";
}

std::string terms_text(const ordered_json& terms) {
  const ordered_json& list = terms.at("inputs").at("word_list");
  std::string text = fmt::format("Word list: {} ({})\n", list.at("name").get<std::string>(),
                                 counted(list.at("words"), "word"));
  const ordered_json& rules = terms.at("rules");
  std::vector<std::string> unusual;
  if (const int shortest = rules.at("min_word"); shortest > 2) {
    unusual.push_back(fmt::format("words of {} letters or more", shortest));
  }
  if (rules.at("use_all")) unusual.emplace_back("every die placed");
  if (rules.at("no_repeats")) unusual.emplace_back("no word twice");
  if (const auto& banned = rules.at("banned"); !banned.empty()) {
    unusual.push_back(counted(banned.size(), "banned word"));
  }
  return unusual.empty() ? text : text + fmt::format("Rules: {}\n", fmt::join(unusual, ", "));
}

std::string dump(const ordered_json& json) {
  return json.dump(2, ' ', false, ordered_json::error_handler_t::replace) + "\n";
}

}  // namespace cubes
