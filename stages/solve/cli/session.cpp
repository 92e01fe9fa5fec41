#include "solve/cli/session.h"

#include <fmt/format.h>

#include "solve/cli/text.h"
#include "solve/core/parallel.h"

namespace cubes {
namespace {

/// What `read` gives, unless the run is stopped first.
Setup guarded(const Stopper& stopper, const std::function<Setup()>& read,
              const std::function<void()>& give_up) {
  std::optional<Setup> setup;
  stopper.guard_loading(
      [&] { setup = read(); },
      [&] {
        log_warning(fmt::format("{} while loading, so nothing was searched",
                                Stopper::signalled() ? "interrupted" : "the time limit passed"));
        give_up();
      });
  return std::move(*setup);
}

/// All that can be said of a run that was stopped before its game was loaded.
std::string json_without_game(const Arguments& arguments) {
  const bool lists_rolls = arguments.rolls || arguments.best || arguments.worst;
  Json json{{"format", kResultsFormat}, {"proved", false}, {"stopped", true}};
  if (!lists_rolls) json["score"] = nullptr;
  json[lists_rolls ? "rolls" : "grids"] = Json::array();
  return dump(json);
}

}  // namespace

Session::Session(const Arguments& arguments, const Program& program)
    : arguments(arguments),
      program(program),
      setup(guarded(
          stopper, [&] { return arguments.setup.load_game(); },
          [&] { print(program.json() ? json_without_game(arguments) : ""); })) {
  const bool is_of_hands = arguments.roll || arguments.rolls;
  if (!is_of_hands) setup.require_dice();
  query.max_grids = static_cast<int>(arguments.max_grids.value_or(is_of_hands ? 1 : 100));
  query.should_stop = [this] { return stopper.due(); };
  if (arguments.roll) query.familiar = query.alternatives = true;
}

void Session::load(const std::function<void()>& give_up, const std::function<void()>& first) {
  const auto read = [&] {
    first();
    Setup whole = set_up_words(setup, log_note);
    if (const auto& path = arguments.ranking) {
      ranking = read_ranking(read_file(*path).view, source_name(*path), setup.game);
    }
    if (arguments.top && !ranking) ranking.emplace(setup.game);
    return whole;
  };
  setup = guarded(stopper, read, give_up);
}

Question Session::question() {
  Question question = read_question(query, Scope::kGame);
  if (arguments.top) question = read_question(query, Scope::kTop, *arguments.top);
  if (arguments.best) question = read_question(query, Scope::kBest, *arguments.best);
  if (arguments.worst) question = read_question(query, Scope::kWorst, *arguments.worst);
  if (arguments.roll) {
    question = read_question(query, arguments.roll, arguments.grid, setup,
                             [](const std::string& member) { return Place{"--" + member}; });
  }
  question.threads = threads_of_a_roll(tbb::this_task_arena::max_concurrency());
  question.until_stopped = arguments.time_limit.has_value();
  question.report = [this, scope = question.scope](const Progress& now) {
    progress.update([&] { return describe(now, scope, setup.game.scored()); });
  };
  return question;
}

Answer Session::solve(Question question) {
  if (ranking) question.ranking = &*ranking;
  Answer answer = QuestionSolver(setup).solve(question);
  progress.wipe();
  const int score = (answer.rolls.empty() ? answer : answer.rolls.back()).score.value_or(0);
  if (ranking && answer.proved && score > 0 &&
      (question.scope == Scope::kGame || question.scope == Scope::kBest)) {
    log_info(fmt::format("{} of the {} rolls are worth enough to reach {}, and none was left out",
                         with_commas(ranking->count_above((score - 1) / 2)),
                         with_commas(ranking->size()), score));
  }
  return answer;
}

}  // namespace cubes
