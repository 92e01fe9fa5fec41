#include "table/store/header.h"

#include "common/setup/terms.h"
#include "table/store/optima_store.h"

namespace cubes {

Header::Header(Json terms, const Chunks& chunks)
    : json_(std::move(terms)), game_(game_of_terms(json_).value()) {
  json_["rolls"] = chunks.rolls();
  json_["chunk_size"] = chunks.chunk_size();
  json_["order"] = chunks.order().letters;
  json_["counted"] = chunks.order().counted;
}

Header::Header(const std::string& text, const std::string& source) try {
  const JsonObject header = read_json(text, {source}, {"", ""});
  json_ = header.json;
  game_ = game_of_terms(json_).value();
  // The members that number the rolls must be as the other constructor writes them.
  RollOrder order{header.get<LongWord>("order"), {}};
  header.read("counted", order.counted);
  LongWord letters(game_.alphabet.size() + 1);
  absl::c_iota(letters, kBlank);
  if (game_.dice.empty() || header.get<std::uint64_t>("rolls") == 0 ||
      header.get<std::uint64_t>("chunk_size") == 0 || Hand(order.letters) != Hand(letters) ||
      !Hand(letters).holds(Hand(order.counted))) {
    throw damaged_table(source);
  }
} catch (const std::exception&) {
  throw damaged_table(source);
}

std::string Header::text() const { return dump(json_); }

Chunks Header::chunks() const {
  return {game_.dice,
          {json_.at("order"), json_.value("counted", LongWord())},
          json_.at("chunk_size").get<std::uint64_t>()};
}

void Header::require(const Json& terms, const std::string& source) const {
  const std::vector<Difference> found = differences(json_, terms);
  if (found.empty()) return;
  throw InputError("other_terms", {source}, "the table was made with " + found[0].what,
                   "give the options that it was begun with (see " + found[0].options +
                       "), or name a new table");
}

}  // namespace cubes
