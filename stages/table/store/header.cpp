#include "table/store/header.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/input/typed.h"
#include "common/input/values.h"
#include "common/text/unicode.h"
#include "solve/output/terms.h"
#include "table/store/table_file.h"

namespace cubes {

Header::Header(nlohmann::ordered_json terms, const Chunks& chunks) : json_(std::move(terms)) {
  json_["rolls"] = chunks.rolls();
  json_["chunk_size"] = chunks.chunk_size();
  json_["order"] = chunks.order().letters;
  json_["counted"] = chunks.order().counted;
  read_game("the game");
}

Header::Header(const std::string& text, const std::string& source) {
  try {
    json_ = nlohmann::ordered_json::parse(text);
    read_game(source);
    std::vector<Letter> letters(game_.alphabet.size() + 1);
    std::iota(letters.begin(), letters.end(), kBlank);
    const auto [order, counted] = roll_order();
    const auto unknown = [&](Letter letter) { return letter >= letters.size(); };
    const auto faceless = [](const Die& die) { return die.empty(); };
    if (std::is_permutation(order.begin(), order.end(), letters.begin(), letters.end()) &&
        std::none_of(counted.begin(), counted.end(), unknown) && json_.at("chunk_size") > 0 &&
        rolls() > 0 && !game_.dice.empty() && game_.dice.size() <= kMaxDice &&
        std::none_of(game_.dice.begin(), game_.dice.end(), faceless)) {
      return;
    }
  } catch (const nlohmann::json::exception&) {
    // Reported below.
  }
  throw damaged_table(source);
}

void Header::read_game(const std::string& source) {
  const auto& inputs = json_.at("inputs");
  const auto [alphabet, values] =
      read_values(inputs.at("values").dump(), source, [](const std::string& /*note*/) {});
  game_.alphabet = alphabet;
  game_.values = values;
  const Spelling spelling(alphabet, false);
  for (const std::string faces : inputs.at("dice")) {
    Die& die = game_.dice.emplace_back();
    for (const char32_t c : characters_of(faces)) die.push_back(parse_face(c, spelling, {source}));
  }
}

std::string Header::text() const { return dump(json_); }

RollOrder Header::roll_order() const {
  return {json_.at("order"), json_.value("counted", std::vector<Letter>())};
}

Chunks Header::chunks() const {
  return {game_.dice, roll_order(), json_.at("chunk_size").get<std::uint64_t>()};
}

void Header::require(const nlohmann::ordered_json& terms, const std::string& source) const {
  const std::string other = difference(json_, terms);
  if (other.empty()) return;
  throw InputError({source}, "the table was made with " + other,
                   "give the options that it was begun with, or name a new table");
}

}  // namespace cubes
