// The requests that judge and seek grids, and the word list that they do so with.
#include <chrono>
#include <optional>
#include <vector>

#include "check/judge.h"
#include "check/verdict_json.h"
#include "common/setup/terms.h"
#include "request.h"
#include "solve/advisor.h"

namespace cubes::engine {
namespace {

/// What lasts from one request to the next. `setup` and `advisor` are those of the rest.
struct Memory {
  Bytes list;
  Bytes common;  ///< Empty with a player's own list.
  Value rules;
  std::optional<Setup> setup;
  std::optional<Advisor> advisor;

  void forget_setup() {
    advisor.reset();
    setup.reset();
  }
};

Memory& memory() {
  static Memory kept;
  return kept;
}

const Setup& setup_for(const Request& request) {
  Memory& kept = memory();
  if (kept.setup && kept.rules == request["rules"]) return *kept.setup;
  kept.forget_setup();
  Settings settings = request.settings();
  settings.words = "Word list";
  Setup& setup = kept.setup.emplace(set_up(settings, sources_with(kept.list, kept.common)));
  // A built-in list came as a file, but has rare words all the same.
  if (!kept.common.view.empty()) setup.settings.words.clear();
  kept.rules = request["rules"];
  return setup;
}

/// The programs' verdict, with what drawing it needs. `points` is the score even of an illegal
/// grid.
Value drawn_verdict(const Setup& setup, const Grid& grid, const Hand& hand) {
  const Verdict verdict = judge(setup, grid, hand);
  Value json = Value::parse(verdict_json(verdict, setup));
  json["tiles"] = tiles_json(grid, setup.game.alphabet);
  json["points"] = verdict.score;
  json["unused_value"] = value_of(verdict.unused, setup.game.values);
  return json;
}

StopCheck stop_after(double seconds) {
  using Clock = std::chrono::steady_clock;
  return
      [end = Clock::now() + std::chrono::duration<double>(seconds)] { return Clock::now() > end; };
}

/// With one grid, it is what `cubes-solve --roll` asks.
Question question_of(const Request& request) {
  Question question;
  question.hand = request.hand();
  question.keep.grid = request.grid("keep");
  question.max_grids = request["grids"];
  question.check_all_listed = false;
  question.count = question.max_grids > 1;
  question.familiar = question.alternatives = !question.count;
  question.until_stopped = request.has("seconds");
  if (question.until_stopped) question.should_stop = stop_after(request["seconds"]);
  return question;
}

/// A family-safe roll is still compared with the sample of throws, and the page says so.
Value terms_with_every_word(Setup setup) {
  setup.settings.family_safe = false;
  return terms_json(setup);
}

template <class T>
Value or_null(const std::optional<T>& value) {
  return value ? Value(*value) : Value();
}

}  // namespace

Value use_list(Request& request) {
  memory().forget_setup();
  memory().list = request.take_bytes();
  return nullptr;
}

Value use_common_list(Request& request) {
  memory().forget_setup();
  memory().common = request.take_bytes();
  return nullptr;
}

/// Throws if a list is damaged, or does not go with the rules, as where it lacks a required word.
Value check_rules(Request& request) {
  setup_for(request).familiar_words();
  return nullptr;
}

Value judge_tiles(Request& request) {
  return drawn_verdict(setup_for(request), request.grid("tiles"), request.hand());
}

Value solve_hand(Request& request) {
  const Setup& setup = setup_for(request);
  std::optional<Advisor>& advisor = memory().advisor;
  const Question question = question_of(request);
  const Advice advice = (advisor ? *advisor : advisor.emplace(setup)).advise(question);
  const Answer& answer = advice.answer;

  Value grids = Value::array();
  for (const Play& play : answer.plays) {
    grids.push_back(drawn_verdict(setup, play.grid, question.hand));
  }
  if (answer.score && grids.empty()) grids.push_back(drawn_verdict(setup, {}, question.hand));
  const auto alternative = [&](const Grid& grid) {
    return grid.empty() ? Value() : drawn_verdict(setup, grid, question.hand);
  };
  return {{"grids", grids},
          {"proved", answer.proved},
          {"upperBound", or_null(answer.upper_bound)},
          {"count", or_null(answer.count)},
          {"freeScore", advice.without_keep ? or_null(advice.without_keep->score) : Value()},
          {"partial", alternative(answer.partial)},
          {"partialProved", answer.partial_proved},
          {"rearranged", alternative(answer.rearranged)},
          {"terms", terms_with_every_word(setup)}};
}

}  // namespace cubes::engine
