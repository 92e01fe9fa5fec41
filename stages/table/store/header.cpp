#include "table/store/header.h"

#include <algorithm>
#include <set>
#include <utility>

#include "common/files/json.h"
#include "common/setup/terms.h"
#include "table/store/optima_store.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

bool is_count(const ordered_json& json) { return json.is_number_unsigned() && json > 0; }

/// Whether it is an array of letters of the alphabet, with 0 for the blank.
bool is_letters(const ordered_json& json, const Alphabet& alphabet) {
  return json.is_array() && std::all_of(json.begin(), json.end(), [&](const ordered_json& letter) {
           return letter.is_number_unsigned() && letter <= alphabet.size();
         });
}

/// Whether the members that number the rolls are as the other constructor writes them.
bool numbers_rolls(const ordered_json& header, const Alphabet& alphabet) {
  const ordered_json order = header.value("order", ordered_json());
  return is_count(header.value("rolls", ordered_json())) &&
         is_count(header.value("chunk_size", ordered_json())) &&
         is_letters(header.value("counted", ordered_json::array()), alphabet) &&
         is_letters(order, alphabet) && order.size() == alphabet.glyphs.size() + 1 &&
         order.get<std::set<int>>().size() == order.size();
}

}  // namespace

Header::Header(ordered_json terms, const Chunks& chunks)
    : json_(std::move(terms)), game_(game_of_terms(json_).value()) {
  json_["rolls"] = chunks.rolls();
  json_["chunk_size"] = chunks.chunk_size();
  json_["order"] = chunks.order().letters;
  json_["counted"] = chunks.order().counted;
}

Header::Header(const std::string& text, const std::string& source) {
  constexpr int kDeepest = 4;
  const auto is_shallow = [&](int depth, ordered_json::parse_event_t /*event*/,
                              const ordered_json& /*value*/) {
    if (depth > kDeepest) throw damaged_table(source);
    return true;
  };
  json_ = ordered_json::parse(text, is_shallow, /*allow_exceptions=*/false);
  const std::optional<Game> game = game_of_terms(json_);
  if (!game || game->dice.empty() || !numbers_rolls(json_, game->alphabet))
    throw damaged_table(source);
  game_ = *game;
}

std::string Header::text() const { return dump(json_); }

RollOrder Header::roll_order() const {
  return {json_.at("order"), json_.value("counted", std::vector<Letter>())};
}

Chunks Header::chunks() const {
  return {game_.dice, roll_order(), json_.at("chunk_size").get<std::uint64_t>()};
}

void Header::require(const nlohmann::ordered_json& terms, const std::string& source) const {
  const std::vector<Difference> found = differences(json_, terms);
  if (found.empty()) return;
  throw InputError("other_terms", {source}, "the table was made with " + found[0].what,
                   "give the options that it was begun with (see " + found[0].options +
                       "), or name a new table");
}

}  // namespace cubes
