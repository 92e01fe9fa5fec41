// The public library: a shell round the set-up, solve.h and the judge.
#include <tbb/concurrent_queue.h>
#include <tbb/parallel_for.h>

#include "common/input/typed.h"
#include "common/setup/disk.h"
#include "common/setup/ruling.h"
#include "library/results.h"
#include "rolls/odds.h"
#include "rolls/random_throws.h"
#include "solve/core/parallel.h"
#include "solve/read_question.h"
#include "solve/solve.h"

namespace cubes {
namespace {

// Found on loading: the library's path may be relative, and the program may change its folder.
const std::string kShareFolder = share_folder("");

tbb::task_arena threads_for(const Query& query) {
  require_range("threads", "the number of threads", query.threads, 1, 1024);
  return {query.threads};
}

}  // namespace

struct Solver::Parts {
  explicit Parts(const Settings& settings)
      : setup(set_up(settings, disk_sources(kShareFolder),
                     [this](const Message& note) { notes.push_back(note); })) {}

  Hand hand_of(std::string_view roll) const { return parse_hand(roll, setup.spelling, {"roll"}); }

  Verdict verdict_on(std::string_view grid, std::string_view roll) const {
    const std::optional<Hand> hand = roll.empty() ? std::nullopt : std::optional(hand_of(roll));
    return cubes::judge(setup, parse_grid(grid, setup.spelling, {"grid"}, hand), hand);
  }

  Question question_of(std::string_view roll, const Query& query, const Place& place) const {
    return read_question(query, std::string(roll), {}, setup, [&](const std::string& member) {
      return member == "roll" ? place : Place{member};
    });
  }

  /// Each call has a solver to itself, whichever thread it comes from, and then leaves it for
  /// others.
  Answer solve(const Question& question) {
    std::unique_ptr<QuestionSolver> solver;
    if (!idle.try_pop(solver)) solver = std::make_unique<QuestionSolver>(setup);
    Answer answer = solver->solve(question);
    idle.push(std::move(solver));
    return answer;
  }

  Result solve_game(const Query& query, Scope scope, std::uint64_t rolls = 0) const {
    setup.require_dice();
    if (!query.keep.empty()) {
      throw InputError("bad_usage", {"keep"}, "kept tiles are part of one roll",
                       "give them to `search`");
    }
    const Question question = read_question(query, scope, rolls);
    return result_of(question,
                     threads_for(query).execute([&] { return cubes::solve_game(question, setup); }),
                     setup);
  }

  std::vector<Message> notes;
  const Setup setup;
  tbb::concurrent_queue<std::unique_ptr<QuestionSolver>> idle;
};

Solver::Solver(const Settings& settings) : parts_(std::make_shared<Parts>(settings)) {}

const std::vector<Message>& Solver::notes() const { return parts_->notes; }

Solution Solver::solve(std::string_view roll) const {
  Question question = parts_->question_of(roll, {}, {"roll"});
  question.check_all_listed = false;
  return solution_of(question.hand, parts_->solve(question), parts_->setup);
}

Solver::Result Solver::search(std::string_view roll, const Query& query) const {
  Question question = parts_->question_of(roll, query, {"roll"});
  question.threads = threads_of_a_roll(threads_for(query).max_concurrency());
  return result_of(question, parts_->solve(question), parts_->setup);
}

std::vector<Solver::Result> Solver::search_many(const std::vector<std::string>& rolls,
                                                const Query& query) const {
  std::vector<Result> results(rolls.size());
  const Setup& setup = parts_->setup;
  const auto search_one = [&](std::size_t i) {
    Question question = parts_->question_of(rolls[i], query, {"rolls", i + 1});
    question.check_all_listed = query.max_grids > 1 || query.count;
    const Answer answer = is_due(query.should_stop) ? without_a_search(question, setup.game)
                                                    : parts_->solve(question);
    results[i] = result_of(question, answer, setup);
  };
  threads_for(query).execute([&] { tbb::parallel_for(std::size_t{0}, rolls.size(), search_one); });
  return results;
}

Solver::Result Solver::maximum(const Query& query) const {
  return parts_->solve_game(query, Scope::kGame);
}

Solver::Result Solver::best(std::uint64_t rolls, const Query& query) const {
  return parts_->solve_game(query, Scope::kBest, rolls);
}

Solver::Result Solver::worst(std::uint64_t rolls, const Query& query) const {
  return parts_->solve_game(query, Scope::kWorst, rolls);
}

Solver::Judgement Solver::judge(std::string_view grid, std::string_view roll) const {
  return judgement_of(parts_->verdict_on(grid, roll), parts_->setup.game);
}

Solver::Ruling Solver::look_up(std::string_view word) const {
  return rule_on_typed(word, parts_->setup, {"word"});
}

std::vector<std::string> Solver::words(std::string_view roll) const {
  const Setup& setup = parts_->setup;
  return spelled(playable_words(setup.dictionary, setup.game.rules, parts_->hand_of(roll)),
                 setup.game.alphabet);
}

std::vector<Solver::Throw> Solver::throws(std::uint64_t count, std::uint64_t seed) const {
  const Game& game = parts_->setup.game;
  if (game.bag.empty()) parts_->setup.require_dice();
  std::vector<Throw> throws(count);
  for (std::uint64_t i = 0; i < count; ++i) {
    throws[i].roll = game.alphabet.spell(random_tiles(game, seed, i));
    for (const Letter face : random_faces(game.dice, seed, i))
      throws[i].faces.push_back(game.alphabet.spell({&face, 1}));
  }
  return throws;
}

double Solver::chance(std::string_view roll) const {
  parts_->setup.require_dice();
  const Hand hand = parts_->hand_of(roll);
  return hand.is_big() ? 0 : Odds(parts_->setup.game.dice).chance(Roll(hand));
}

std::string Solver::text(std::string_view grid, std::string_view roll) const {
  return verdict_text(parts_->verdict_on(grid, roll), parts_->setup.game);
}

std::string Solver::svg(std::string_view grid, std::string_view roll) const {
  return verdict_svg(parts_->verdict_on(grid, roll), parts_->setup);
}

}  // namespace cubes
