// JSON is written piece by piece, since a list may be longer than memory and a number of throws
// wider than 64 bits. Its strings hold only letters, `*` and our own words, so none needs escapes.
#include "rolls/output.h"

#include <fmt/format.h>

#include "common/cli/program.h"
#include "rolls/random_throws.h"

namespace cubes {
namespace {

/// What goes before a JSON list's item.
std::string_view separator(std::uint64_t index) { return index == 0 ? "\n  " : ",\n  "; }

}  // namespace

const Ranking& RollsOutput::ranking() {
  if (!ranking_) ranking_.emplace(game_);
  return *ranking_;
}

void RollsOutput::summary() {
  const int highest = ranking().histogram().front().value;
  const int lowest = ranking().histogram().back().value;
  const std::string first = game_.alphabet.spell(ranking().roll_at(0));
  if (json_) {
    return print(fmt::format(R"({{"dice": {}, "rolls": {}, "throws": {}, "lowest_value": {}, )"
                             R"("highest_value": {}, "first_roll": "{}"}}{})",
                             game_.dice.size(), ranking().size(), odds_.throws(), lowest, highest,
                             first, '\n'));
  }
  print(fmt::format("dice          {}\nthrows        {}\nunique rolls  {}\n", game_.dice.size(),
                    with_commas(odds_.throws()), with_commas(ranking().size())));
  if (game_.scored()) print(fmt::format("values        {} to {}\n", lowest, highest));
  print(fmt::format("first roll    {}\n", first));
}

void RollsOutput::count() {
  const std::uint64_t rolls = ranking_ ? ranking_->size() : RollSet(game_.dice).size();
  print(json_ ? fmt::format("{{\"rolls\": {}, \"throws\": {}}}\n", rolls, odds_.throws())
              : fmt::format("{}\n", rolls));
}

void RollsOutput::histogram() {
  const std::span<const Ranking::Tally> tallies = ranking().histogram();
  const std::vector<Throws> throws = odds_.throws_by_value(game_.values);
  print(json_ ? R"({"histogram": [)" : "value\tunique_rolls\tthrows\n");
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    const int value = tallies[i].value;
    const std::uint64_t rolls = tallies[i].rolls;
    print(json_ ? fmt::format(R"({}{{"value": {}, "unique_rolls": {}, "throws": {}}})",
                              separator(i), value, rolls, throws[value])
                : fmt::format("{}\t{}\t{}\n", value, rolls, throws[value]));
  }
  if (json_) print("\n]}\n");
}

void RollsOutput::top(std::uint64_t count) {
  const Ranking& rolls = ranking();
  if (json_) print(R"({"rolls": [)");
  std::uint64_t done = 0;
  rolls.visit(0, [&](const Roll& roll) {
    if (done == count) return false;
    const std::string text = game_.alphabet.spell(roll);
    const int value = value_of(roll, game_.values);
    print(json_ ? fmt::format(R"({}{{"rank": {}, "roll": "{}", "value": {}}})", separator(done),
                              done + 1, text, value)
                : fmt::format("{}\t{}\n", text, value));
    ++done;
    return true;
  });
  if (json_) print("\n]}\n");
}

void RollsOutput::describe(const Hand& roll) {
  const std::string text = game_.alphabet.spell(roll);
  const int value = value_of(roll, game_.values);
  const std::string head = json_ ? fmt::format(R"({{"roll": "{}", "value": {}, )", text, value)
                                 : fmt::format("roll    {}\nvalue   {}\n", text, value);
  if (const std::optional<std::string> why = why_impossible(game_, roll)) {
    return print(json_ ? fmt::format(R"({}"possible": false, "rank": null, "throws": 0, )"
                                     R"("chance": 0, "reason": "{}"}}{})",
                                     head, *why, '\n')
                       : fmt::format("{}The dice cannot show this roll: {}.\n", head, *why));
  }
  const std::uint64_t rank = *ranking().rank_of(Roll(roll)) + 1;
  const Throws throws = odds_.throws_of(Roll(roll));
  const Throws all = odds_.throws();
  if (json_) {
    return print(fmt::format(R"({}"possible": true, "rank": {}, "throws": {}, "chance": {}}}{})",
                             head, rank, throws, odds_.chance(Roll(roll)), '\n'));
  }
  print(fmt::format("{}rank    {} of {}\nchance  {} of {} throws, about 1 in {}\n", head,
                    with_commas(rank), with_commas(ranking().size()), with_commas(throws),
                    with_commas(all), with_commas((all + throws / 2) / throws)));
}

void RollsOutput::throws(std::uint64_t count, std::uint64_t seed, int tiles) const {
  if (json_) print(fmt::format(R"({{"seed": {}, "rolls": [)", seed));
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::string text = game_.alphabet.spell(random_tiles(game_, seed, i, tiles));
    print(json_ ? fmt::format(R"({}"{}")", separator(i), text) : text + '\n');
  }
  if (json_) print("\n]}\n");
}

}  // namespace cubes
