#include "solve/cli/json.h"

#include <fmt/format.h>
#include <array>
#include <exception>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "check/dice_match.h"
#include "check/judge.h"
#include "check/note.h"
#include "check/verdict_json.h"
#include "common/game/error.h"
#include "common/setup/terms.h"
#include "common/text/unicode.h"
#include "solve/cli/findings.h"

namespace cubes {
namespace {

// Pieces of JSON, for objects that are written as a stream.

template <class T>
nlohmann::ordered_json or_null(const std::optional<T>& value) {
  return value ? nlohmann::ordered_json(*value) : nlohmann::ordered_json();
}

/// `error`, the message; and for bad input `error_details`, the same as data.
inline nlohmann::ordered_json error_members(const std::exception& error) {
  nlohmann::ordered_json members{{"error", error.what()}};
  if (const auto* const bad_input = dynamic_cast<const InputError*>(&error)) {
    const Diagnostic& details = bad_input->diagnostic();
    members["error_details"] = {
        {"code", details.code},
        {"place", {{"source", details.place.source}, {"line", details.place.line}}},
        {"cause", details.cause},
        {"cure", details.cure}};
  }
  return members;
}

/// On one line. Bytes that are not UTF-8, as in a file's name, are replaced.
inline std::string one_line(const nlohmann::ordered_json& json) {
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

/// The members of an object, without its braces.
inline std::string members_on_one_line(const nlohmann::ordered_json& object) {
  std::string text;
  for (const auto& member : object.items()) {
    text += (text.empty() ? "\"" : ", \"") + member.key() + "\": " + one_line(member.value());
  }
  return text;
}

/// The members of an object that has some, indented, without its braces.
inline std::string indented_members(const nlohmann::ordered_json& object) {
  const std::string whole =
      object.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
  return whole.substr(2, whole.size() - 4);
}

}  // namespace

Verdict Findings::verdict_on(const Grid& grid) const { return judge(*loaded, grid, question.hand); }

nlohmann::ordered_json known_terms(const GameSetup& setup, const Setup* loaded) {
  if (loaded != nullptr) return terms_json(*loaded);
  nlohmann::ordered_json terms = terms_json(Setup{setup});
  for (nlohmann::ordered_json& member : terms["inputs"]["word_list"]) member = nullptr;
  return terms;
}

namespace {

using nlohmann::ordered_json;

std::string kept_at_member(const Grid& grid, const Question& question) {
  const std::optional<Cell> cell = question.kept_at(grid);
  if (!cell) return "";
  return fmt::format(R"("kept_at": {{"row": {}, "column": {}}})", cell->row, cell->column);
}

/// An array's items, with `space` before each. A stop may cut it short.
void write_grids(const Findings& findings, std::string_view space, Output& output) {
  const std::vector<Play>& plays = findings.answer().plays;
  for (const Play& play : plays) {
    if (output.cuts_here()) return;
    if (&play != plays.data()) output.add(",");
    output.add(space);
    output.add(verdict_json(judge(*findings.loaded, play.grid, play.roll), *findings.loaded,
                            kept_at_member(play.grid, findings.question)));
  }
}

ordered_json own_grid_json(const Findings& findings) {
  const Verdict verdict = findings.verdict_on(*findings.own_grid);
  const Answer& answer = findings.answer();
  auto json = ordered_json::parse(verdict_json(verdict, *findings.loaded));
  json["shortfall"] = verdict.legal() && answer.proved && answer.score
                          ? ordered_json(*answer.score - verdict.score)
                          : ordered_json();
  return json;
}

/// With the empty rows and columns that were typed before its tiles.
std::string typed_text(const TypedGrid& typed, const Alphabet& alphabet) {
  const std::string margin(typed.offset.column, '.');
  std::string text;
  for (int row = 0; row < typed.offset.row; ++row) {
    text += margin + std::string(typed.grid.columns(), '.') + "/";
  }
  text += margin;
  for (const char character : typed.grid.text(alphabet)) {
    text += character;
    if (character == '/') text += margin;
  }
  return text;
}

void add_score(const Findings& findings, ordered_json& json) {
  const Answer& answer = findings.answer();
  json["score"] = or_null(answer.score);
  json["proved"] = answer.proved;
  json["upper_bound"] = or_null(answer.upper_bound);
  if (!findings.question.count) return;
  json["count"] = or_null(answer.count);
  if (!answer.count) json["count_at_least"] = findings.advice.count_at_least();
}

void add_roll(const Findings& findings, ordered_json& json) {
  const Question& question = findings.question;
  const Game& game = findings.setup.game;
  json["roll"] = game.alphabet.spell(question.hand);
  if (question.keeps()) json["keep"] = typed_text(question.keep, game.alphabet);
  if (const auto note = note_on(question.hand, game)) json["note"] = *note;
}

void add_alternatives(const Findings& findings, ordered_json& json) {
  const Answer& answer = findings.answer();
  const Alphabet& alphabet = findings.setup.game.alphabet;
  if (const std::optional<Answer>& free = findings.advice.without_keep) {
    json["without_keep"] = {{"score", or_null(free->score)},
                            {"proved", free->proved},
                            {"grid", Advice{*free}.shown_grid().text(alphabet)}};
  }
  if (!answer.partial.empty()) {
    json["partial"] = {{"grid", answer.partial.text(alphabet)},
                       {"unused", alphabet.spell(findings.verdict_on(answer.partial).unused)},
                       {"proved", answer.partial_proved}};
  }
  if (!answer.rearranged.empty()) {
    json["rearranged"] = {{"grid", answer.rearranged.text(alphabet)},
                          {"moved", alphabet.spell(findings.question.moved_in(answer.rearranged))}};
  }
}

ordered_json before_grids(const Findings& findings) {
  ordered_json json{{"format", kResultsFormat}};
  add_score(findings, json);
  json["scope"] = std::array{"game", "top", "roll"}[static_cast<int>(findings.scope)];
  if (findings.scope == Scope::kTop) json["top"] = findings.top;
  if (findings.scope == Scope::kRoll) add_roll(findings, json);
  json.update(known_terms(findings.setup, findings.loaded));
  return json;
}

/// Only after the grids is it known whether all were written.
ordered_json after_grids(const Findings& findings, bool cut) {
  const Answer& answer = findings.answer();
  ordered_json json{{"all_grids_listed", answer.all_grids_listed && !cut},
                    {"stopped", answer.stopped || cut}};
  add_alternatives(findings, json);
  if (findings.own_grid && findings.loaded != nullptr) json["own_grid"] = own_grid_json(findings);
  if (const auto& sample = findings.comparison) {
    json["other_throws"] = {{"below", sample->below},
                            {"above", sample->above},
                            {"mean", sample->mean},
                            {"sampled", sample->throws}};
  }
  return json;
}

ordered_json work_json(const Findings& findings) {
  ordered_json work{{"nodes", findings.answer().nodes}};
  if (findings.scope != Scope::kGame) return work;
  work["merged_letters"] = ordered_json::array();
  work["rounds"] = ordered_json::array();
  for (const std::vector<Letter>& group : findings.merged_letters) {
    work["merged_letters"].push_back(findings.setup.game.alphabet.spell(group));
  }
  for (const Round& round : findings.rounds) {
    work["rounds"].push_back({{"target", round.target},
                              {"strategy", round.strategy},
                              {"families", round.families},
                              {"searched", round.searched},
                              {"survivors", round.survivors}});
  }
  return work;
}

void write_json(const Findings& findings, const ordered_json& last_members, Output& output) {
  output.add("{\n" + indented_members(before_grids(findings)) + ",\n  \"grids\": [");
  write_grids(findings, "\n    ", output);
  ordered_json rest = after_grids(findings, output.was_cut());
  rest.update(last_members);
  output.add(findings.answer().plays.empty() ? "],\n" : "\n  ],\n");
  output.add(indented_members(rest) + "\n}\n");
}

}  // namespace

void write_stored_json(const Findings& findings, Output& output) {
  write_json(findings, ordered_json::object(), output);
}

void write_full_json(const Findings& findings, Output& output) {
  write_json(findings, {{"search_seconds", findings.seconds}, {"work", work_json(findings)}},
             output);
}

bool holds_proved_answer(const std::string& path, const Findings& findings) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return false;
  const auto is_no_grid = [](int depth, ordered_json::parse_event_t event,
                             const ordered_json& key) {
    return depth != 1 || event != ordered_json::parse_event_t::key || key != "grids";
  };
  ordered_json stored = ordered_json::parse(std::ifstream(path), is_no_grid, false);
  if (!stored.is_object() || !stored.contains("inputs")) return false;
  ordered_json asked = before_grids(findings);
  const auto is_same = [&](const char* member) { return stored[member] == asked[member]; };
  return stored["proved"] == true && stored["stopped"] == false &&
         all_in(std::array{"scope", "top", "roll", "keep"}, is_same) &&
         differences(stored, asked).empty();
}

std::string json_without_game(bool lists_rolls) {
  ordered_json json{{"format", kResultsFormat}, {"proved", false}, {"stopped", true}};
  if (!lists_rolls) json["score"] = nullptr;
  json[lists_rolls ? "rolls" : "grids"] = ordered_json::array();
  return json.dump(2) + "\n";
}

void write_json_line(std::size_t line, const Findings& findings, Output& output) {
  ordered_json before{{"line", line}};
  add_roll(findings, before);
  add_score(findings, before);
  output.add("{" + members_on_one_line(before) + R"(, "grids": [)");
  write_grids(findings, "", output);
  ordered_json after{{"all_grids_listed", findings.answer().all_grids_listed && !output.was_cut()}};
  if (findings.own_grid) after["own_grid"] = own_grid_json(findings);
  output.add("], " + members_on_one_line(after) + "}\n");
}

std::string error_json_line(std::size_t line, const InputError& error) {
  return fmt::format("{{\"line\": {}, {}}}\n", line, members_on_one_line(error_members(error)));
}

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
