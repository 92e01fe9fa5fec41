#include "solve/output/roll_list.h"

#include <fmt/format.h>

#include <utility>

#include "solve/output/json.h"
#include "solve/output/json_parts.h"

namespace cubes {

using nlohmann::ordered_json;

RollList::RollList(const GameSetup& setup, std::string scope, bool json, bool counting)
    : setup_(setup), scope_(std::move(scope)), json_(json), counting_(counting) {}

std::string RollList::start(const Setup* loaded) const {
  if (!json_) return "";
  ordered_json json{{"format", kResultsFormat}, {"scope", scope_}};
  json.update(known_terms(setup_, loaded));
  return "{\n" + indented_members(json) + ",\n  \"rolls\": [\n";
}

std::string RollList::row(const Roll& roll, const Answer& answer) {
  const Game& game = setup_.game;
  const Grid grid = answer.plays.empty() ? Grid() : answer.plays.front().grid;
  if (!json_) {
    return fmt::format("{}\t{}\t{}{}\n", game.alphabet.spell(roll),
                       answer.score ? std::to_string(*answer.score) : "-", grid.text(game.alphabet),
                       counting_ ? "\t" + std::to_string(answer.count.value()) : "");
  }
  ordered_json json{{"roll", game.alphabet.spell(roll)},
                    {"score", or_null(answer.score)},
                    {"grid", grid.text(game.alphabet)},
                    {"dice", or_null(dice_of_tiles(game.dice, roll, grid))}};
  if (counting_) json["count"] = answer.count.value();
  if (!answer.proved) json["proved"] = false;
  // The comma leads, so that each line is whole as soon as its roll is solved.
  return (std::exchange(first_, false) ? "    " : "   ,") + one_line(json) + "\n";
}

std::string RollList::end(const ListEnd& end) const {
  if (!json_) return "";
  ordered_json json{{"stopped", end.stopped}};
  if (end.error) json["error"] = *end.error;
  if (end.settled) {
    json["proved"] = !end.stopped;
    json["settled"] = *end.settled;
  }
  if (end.upper_bound) json["upper_bound"] = *end.upper_bound;
  if (end.lower_bound) json["lower_bound"] = *end.lower_bound;
  return "  ],\n" + indented_members(json) + "\n}\n";
}

}  // namespace cubes
