#include "solve/read_question.h"

#include <chrono>
#include <cmath>

#include "common/input/typed.h"
#include "common/setup/own_rules.h"
#include "common/setup/terms.h"
#include "common/text/cells.h"

namespace cubes {
namespace {

void refuse_big_hand(const Question& question, const Rules& rules, const Place& place) {
  const auto refuse = [&](bool asked, const std::string& option, const std::string& reason) {
    if (!asked) return;
    throw InputError(
        "too_big_for_option", place,
        "the hand has " + std::to_string(question.hand.size()) +
            " tiles, and the search for more than " + std::to_string(kMaxDice) + " " + reason,
        "leave out " + option + ", or give fewer tiles", {.subject = option, .count = kMaxDice});
  };
  refuse(question.count, "--count", "finds one grid, so it cannot count them all");
  refuse(question.max_grids > 1, "--max-grids", "finds one grid, so it cannot list more");
  refuse(!rules.required.empty(), "--require", "joins small grids, which may change any word");
  refuse(rules.box.has_value(), "--fit", "joins small grids, and cannot hold them to a box");
}

/// A slip such as "kept" must not pass for another question. But an answer may be fed back in.
void refuse_unknown_members(const JsonObject& object) {
  static const Cells known = split_fields(
      "roll keep grid id max_grids count familiar alternatives time_limit "
      "line note score proved upper_bound count_at_least grids all_grids_listed stopped "
      "without_keep "
      "partial rearranged own_grid dice error error_details format scope rules inputs other_throws "
      "search_seconds work");
  const Json rules = own_rules_of(object.json);
  for (const auto& member : object.json.items()) {
    if (rules.contains(member.key()) || absl::c_linear_search(known, member.key())) continue;
    throw InputError(
        object.kind.code, object.place, "a question has no member " + quote(member.key()),
        "check its spelling against docs/commands.md, or put your own data into \"id\"",
        {member.key()});
  }
}

}  // namespace

void require_kept_tiles(const Question& question, const Alphabet& alphabet, const Place& place) {
  const std::string lacking = alphabet.spell(question.keep.hand().without(question.hand));
  if (lacking.empty()) return;
  throw InputError("kept_not_in_roll", place,
                   "the kept grid has tiles that the roll lacks: " + lacking,
                   "give all the tiles as the roll, the kept ones too", {lacking});
}

Question read_question(const Query& query, Scope scope, std::uint64_t rolls) {
  require_range("max_grids", "the number of grids to list", query.max_grids, 1, kMostGrids);
  Question question{.scope = scope,
                    .max_grids = query.max_grids,
                    .should_stop = query.should_stop,
                    .count = query.count,
                    .alternatives = query.alternatives,
                    .until_stopped = query.time_limit.has_value(),
                    .familiar = query.familiar,
                    .check_all_listed = true,
                    .rolls = rolls};
  if (!query.time_limit) return question;
  if (std::isnan(*query.time_limit) || *query.time_limit < 0) {
    throw InputError("out_of_range", {"time_limit"}, "the time limit is not a time",
                     "give seconds, such as 10 or 0.5");
  }
  using Clock = std::chrono::steady_clock;
  question.should_stop = [stop = query.should_stop,
                          end = Clock::now() + std::chrono::duration<double>(*query.time_limit)] {
    return Clock::now() >= end || is_due(stop);
  };
  return question;
}

Question read_question(const Query& query, const std::optional<std::string>& roll,
                       const std::optional<std::string>& grid, const Setup& setup,
                       const PlaceOf& place_of) {
  Question question = read_question(query, Scope::kRoll);
  std::optional<Hand> hand;
  if (roll) hand = parse_hand(*roll, setup.spelling, place_of("roll"));
  if (grid) question.own_grid = parse_grid(*grid, setup.spelling, place_of("grid"), hand);
  question.hand = hand ? *hand : question.own_grid.value_or(Grid()).hand();
  if (!query.keep.empty()) {
    const TypedGrid keep = parse_grid(query.keep, setup.spelling, place_of("keep"), hand);
    question.keep = keep;
    question.keep_offset = keep.offset;
  }
  require_kept_tiles(question, setup.game.alphabet, place_of("roll"));
  if (question.hand.is_big()) refuse_big_hand(question, setup.game.rules, place_of("roll"));
  return question;
}

Question read_question(const JsonObject& object, Query usual, const Setup& setup) try {
  refuse_unknown_members(object);
  if (object.has("rules") &&
      !differences({{"rules", object.json["rules"]}}, terms_json(setup)).empty()) {
    throw InputError(
        object.kind.code, {}, R"(its "rules" are not those in use)",
        R"(give each rule as a member of its own, such as "min_word", and leave "rules" out)");
  }
  std::optional<std::string> roll;
  std::optional<std::string> grid;
  object.read("roll", roll);
  object.read("grid", grid);
  object.read("keep", usual.keep);
  object.read("max_grids", usual.max_grids);
  object.read("familiar", usual.familiar);
  object.read("alternatives", usual.alternatives);
  if (object.has("time_limit")) usual.time_limit = object.get<double>("time_limit");
  // In an answer it is the count that was asked for.
  if (object.has("count"))
    usual.count = object.json["count"].is_number() || object.get<bool>("count");
  if (grid && !usual.keep.empty()) throw object.error(R"("keep" and "grid" are two questions)");
  if (!roll) usual.keep.clear();
  Question question =
      read_question(usual, roll, grid, setup, [](const std::string&) { return Place(); });
  if (question.hand.empty()) throw object.error(R"(the object has no "roll")");
  return question;
} catch (const InputError& error) {
  throw InputError(error.at(object.place));
}

}  // namespace cubes
