#include "solve/output/json.h"

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "solve/output/terms.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

constexpr int kFormat = 1;

ordered_json or_null(std::optional<int> number) {
  return number ? ordered_json(*number) : ordered_json();
}

ordered_json play_json(const Play& play, const Verdict& verdict, const Alphabet& alphabet) {
  ordered_json words = ordered_json::array();
  for (const LaidWord& word : verdict.words) {
    words.push_back({{"word", word.text},
                     {"score", word.score},
                     {"direction", word.direction == Direction::kAcross ? "across" : "down"},
                     {"row", word.row},
                     {"column", word.column}});
  }
  return {{"roll", alphabet.spell(play.roll)},
          {"grid", play.grid.text(alphabet)},
          {"words", std::move(words)},
          {"unused", alphabet.spell(verdict.unused)}};
}

ordered_json own_grid_json(const Result& result) {
  const Play play{result.roll, *result.own_grid};
  const Verdict verdict = result.verdict(play);
  const Answer& answer = result.found.answer;
  ordered_json json = play_json(play, verdict, result.setup.game.alphabet);
  json["legal"] = verdict.legal();
  json["score"] = verdict.legal() ? ordered_json(verdict.score) : ordered_json();
  json["shortfall"] = verdict.legal() && answer.proved && answer.score
                          ? ordered_json(*answer.score - verdict.score)
                          : ordered_json();
  json["faults"] = verdict.faults;
  return json;
}

ordered_json result_json(const Result& result) {
  const Answer& answer = result.found.answer;
  const Alphabet& alphabet = result.setup.game.alphabet;
  ordered_json json{{"format", kFormat},
                    {"score", or_null(answer.score)},
                    {"proved", answer.proved},
                    {"upper_bound", or_null(answer.upper_bound)},
                    {"all_grids_listed", answer.all_grids_listed},
                    {"stopped", answer.stopped},
                    {"scope", std::array{"game", "top", "roll"}[static_cast<int>(result.scope)]}};
  if (result.scope == Scope::kTop) json["top"] = result.top;
  if (result.scope == Scope::kRoll) json["roll"] = alphabet.spell(result.roll);
  json.update(terms_json(result.setup, result.dictionary));
  json["grids"] = ordered_json::array();
  for (const Play& play : answer.plays) {
    json["grids"].push_back(play_json(play, result.verdict(play), alphabet));
  }
  if (result.own_grid) json["own_grid"] = own_grid_json(result);
  if (const auto& luck = result.luck) {
    json["other_throws"] = {{"below", luck->below}, {"above", luck->above}, {"mean", luck->mean}};
  }
  return json;
}

ordered_json work_json(const Result& result) {
  ordered_json work{{"nodes", result.found.answer.nodes}};
  if (result.scope != Scope::kGame) return work;
  work["merged_letters"] = work["rounds"] = ordered_json::array();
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

}  // namespace

std::string stored_json(const Result& result) { return dump(result_json(result)); }

std::string full_json(const Result& result) {
  ordered_json json = result_json(result);
  json["search_seconds"] = result.seconds;
  json["work"] = work_json(result);
  return dump(json);
}

std::string BatchJson::start(const Setup& setup, const Dictionary& dictionary) {
  ordered_json json{{"format", kFormat}, {"scope", "rolls"}};
  json.update(terms_json(setup, dictionary));
  const std::string whole = dump(json);
  return whole.substr(0, whole.rfind("\n}")) + ",\n  \"rolls\": [\n";
}

std::string BatchJson::roll(const Roll& roll, const Answer& answer, const Alphabet& alphabet) {
  const ordered_json json{
      {"roll", alphabet.spell(roll)},
      {"score", or_null(answer.score)},
      {"grid", (answer.plays.empty() ? Grid() : answer.plays.front().grid).text(alphabet)}};
  return (std::exchange(first_, false) ? "    " : "   ,") + json.dump() + "\n";
}

std::string BatchJson::end(bool complete) {
  return std::string("  ],\n  \"stopped\": ") + (complete ? "false" : "true") + "\n}\n";
}

}  // namespace cubes
