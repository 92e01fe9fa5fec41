#include "solve/output/json.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>

#include "check/note.h"
#include "solve/output/json_parts.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

/// Formatted directly, which is several times quicker than building a tree for each of a million
/// grids. Its strings hold only letters and `./-*`, so none needs escaping.
std::string play_json(const Play& play, const Verdict& verdict, const Game& game) {
  const Alphabet& alphabet = game.alphabet;
  fmt::memory_buffer json;
  const fmt::appender end(json);
  fmt::format_to(end, FMT_COMPILE(R"({{"roll": "{}", "grid": "{}", "words": [)"),
                 alphabet.spell(play.roll), play.grid.text(alphabet));
  for (const LaidWord& word : verdict.words) {
    fmt::format_to(
        end,
        FMT_COMPILE(
            R"({}{{"word": "{}", "score": {}, "direction": "{}", "row": {}, "column": {}}})"),
        &word == verdict.words.data() ? "" : ", ", word.text, word.score,
        word.direction == Direction::kAcross ? "across" : "down", word.row, word.column);
  }
  const auto dice = dice_of_tiles(game.dice, play.roll, play.grid);
  fmt::format_to(end, R"(], "unused": "{}", "dice": {}}})", alphabet.spell(verdict.unused),
                 dice ? fmt::format("[{}]", fmt::join(*dice, ", ")) : "null");
  return fmt::to_string(json);
}

/// An array's items, with `space` before each. A stop may cut it short.
void write_grids(std::span<const Play> plays, const Game& game, std::string_view space,
                 Output& output) {
  for (const Play& play : plays) {
    if (output.cuts_here()) return;
    if (&play != plays.data()) output.add(",");
    output.add(space);
    output.add(play_json(play, describe(play, game), game));
  }
}

ordered_json own_grid_json(const Result& result) {
  const Verdict verdict = result.own_verdict();
  const Answer& answer = result.found.answer;
  auto json =
      ordered_json::parse(play_json({result.roll, *result.own_grid}, verdict, result.setup.game));
  json["legal"] = verdict.legal();
  json["score"] = verdict.legal() ? ordered_json(verdict.score) : ordered_json();
  json["shortfall"] = verdict.legal() && answer.proved && answer.score
                          ? ordered_json(*answer.score - verdict.score)
                          : ordered_json();
  json["faults"] = verdict.faults;
  return json;
}

ordered_json before_grids(const Result& result) {
  const Answer& answer = result.found.answer;
  const Game& game = result.setup.game;
  ordered_json json{{"format", kResultsFormat},
                    {"score", or_null(answer.score)},
                    {"proved", answer.proved},
                    {"upper_bound", or_null(answer.upper_bound)}};
  if (result.counting) json["count"] = or_null(answer.count);
  json["scope"] = std::array{"game", "top", "roll"}[static_cast<int>(result.scope)];
  if (result.scope == Scope::kTop) json["top"] = result.top;
  if (result.scope == Scope::kRoll) {
    json["roll"] = game.alphabet.spell(result.roll);
    if (const auto note = note_on(result.roll, game)) json["note"] = *note;
  }
  json.update(known_terms(result.setup, result.loaded));
  return json;
}

/// Only after the grids is it known whether all were written.
ordered_json after_grids(const Result& result, bool cut) {
  const Answer& answer = result.found.answer;
  ordered_json json{{"all_grids_listed", answer.all_grids_listed && !cut},
                    {"stopped", answer.stopped || cut}};
  if (result.own_grid && result.loaded != nullptr) json["own_grid"] = own_grid_json(result);
  if (const auto& sample = result.comparison) {
    json["other_throws"] = {{"below", sample->below},
                            {"above", sample->above},
                            {"mean", sample->mean},
                            {"sampled", sample->throws}};
  }
  return json;
}

ordered_json work_json(const Result& result) {
  ordered_json work{{"nodes", result.found.answer.nodes}};
  if (result.scope != Scope::kGame) return work;
  work["merged_letters"] = ordered_json::array();
  work["rounds"] = ordered_json::array();
  for (const std::vector<Letter>& group : result.found.merged_letters) {
    work["merged_letters"].push_back(result.setup.game.alphabet.spell(group));
  }
  for (const Round& round : result.found.rounds) {
    work["rounds"].push_back({{"target", round.target},
                              {"families", round.families},
                              {"searched", round.searched},
                              {"survivors", round.survivors}});
  }
  return work;
}

void write_json(const Result& result, const ordered_json& last_members, Output& output) {
  const std::vector<Play>& plays = result.found.answer.plays;
  output.add("{\n" + indented_members(before_grids(result)) + ",\n  \"grids\": [");
  write_grids(plays, result.setup.game, "\n    ", output);
  ordered_json rest = after_grids(result, output.was_cut());
  rest.update(last_members);
  output.add((plays.empty() ? "],\n" : "\n  ],\n") + indented_members(rest) + "\n}\n");
}

}  // namespace

void write_stored_json(const Result& result, Output& output) {
  write_json(result, ordered_json::object(), output);
}

void write_full_json(const Result& result, Output& output) {
  write_json(result, {{"search_seconds", result.seconds}, {"work", work_json(result)}}, output);
}

void write_json_line(std::size_t line, const Roll& roll, const Answer& answer, int max_grids,
                     const Game& game, Output& output) {
  output.add(fmt::format(R"({{"line": {}, "roll": "{}", "score": {}, )", line,
                         game.alphabet.spell(roll), one_line(or_null(answer.score))));
  if (answer.count) output.add(fmt::format(R"("count": {}, )", *answer.count));
  if (const auto note = note_on(roll, game)) output.add(R"("note": )" + one_line(*note) + ", ");
  output.add(R"("grids": [)");
  const std::size_t shown = std::min<std::size_t>(answer.plays.size(), max_grids);
  write_grids(std::span(answer.plays).first(shown), game, "", output);
  output.add(
      fmt::format("], \"all_grids_listed\": {}}}\n", answer.all_grids_listed && !output.was_cut()));
}

std::string error_json_line(std::size_t line, const std::string& message) {
  return fmt::format("{{\"line\": {}, \"error\": {}}}\n", line, one_line(message));
}

}  // namespace cubes
