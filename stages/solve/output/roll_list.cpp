#include "solve/output/roll_list.h"

#include <fmt/format.h>

#include <utility>

#include "check/dice_match.h"
#include "solve/output/json.h"
#include "solve/output/json_parts.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

/// Whether a big hand's search ended without a proof.
bool is_open(const Hand& hand, const Answer& answer) { return hand.is_big() && !answer.proved; }

std::string score_cell(const Hand& hand, const Answer& answer) {
  if (!answer.score) return is_open(hand, answer) ? "?" : "-";
  return std::to_string(*answer.score) + (is_open(hand, answer) ? "+" : "");
}

}  // namespace

RollList::RollList(const GameSetup& setup, std::string scope, bool json, bool counting)
    : setup_(setup), scope_(std::move(scope)), json_(json), counting_(counting) {}

std::string RollList::start(const Setup* loaded) const {
  if (!json_) return "";
  ordered_json json{{"format", kResultsFormat}, {"scope", scope_}};
  json.update(known_terms(setup_, loaded));
  return "{\n" + indented_members(json) + ",\n  \"rolls\": [\n";
}

std::string RollList::row(const Hand& hand, const Answer& answer) {
  const Game& game = setup_.game;
  const Grid grid = answer.plays.empty() ? Grid() : answer.plays.front().grid;
  if (!json_) {
    return fmt::format("{}\t{}\t{}{}\n", game.alphabet.spell(hand), score_cell(hand, answer),
                       is_open(hand, answer) && !answer.score ? "?" : grid.text(game.alphabet),
                       counting_ ? "\t" + std::to_string(answer.count.value()) : "");
  }
  ordered_json json{{"roll", game.alphabet.spell(hand)},
                    {"score", or_null(answer.score)},
                    {"grid", grid.text(game.alphabet)},
                    {"dice", or_null(dice_of_tiles(game.dice, hand, grid))}};
  if (counting_) json["count"] = answer.count.value();
  if (!answer.proved) json["proved"] = false;
  if (is_open(hand, answer)) json["upper_bound"] = or_null(answer.upper_bound);
  // The comma leads, so that each line is whole as soon as its roll is solved.
  return (std::exchange(first_, false) ? "    " : "   ,") + one_line(json) + "\n";
}

std::string RollList::end(const ListEnd& end) const {
  if (!json_) return "";
  ordered_json json{{"stopped", end.stopped}};
  if (end.error != nullptr) json.update(error_members(*end.error));
  if (end.settled) {
    json["proved"] = end.proved;
    json["settled"] = *end.settled;
  }
  if (end.upper_bound) json["upper_bound"] = *end.upper_bound;
  if (end.lower_bound) json["lower_bound"] = *end.lower_bound;
  return "  ],\n" + indented_members(json) + "\n}\n";
}

}  // namespace cubes
