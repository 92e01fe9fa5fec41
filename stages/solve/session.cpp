#include "solve/session.h"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

#include "common/cli/progress_line.h"
#include "common/cli/stopper.h"
#include "common/input/typed.h"
#include "common/text/wording.h"
#include "draw/svg.h"
#include "rolls/ranking_file.h"
#include "solve/jobs/batch.h"
#include "solve/jobs/in_order.h"
#include "solve/jobs/top.h"
#include "solve/output/json.h"
#include "solve/output/luck.h"
#include "solve/output/text.h"
#include "solve/search/roll_solver.h"

namespace cubes {
namespace {

class Session {
 public:
  Session(const Request& request, const Program& program) : request_(request), program_(program) {
    if (request.ranking) {
      ranking_ = read_ranking(read_file(*request.ranking).view, source_name(*request.ranking),
                              setup_.game);
    }
    if (request.top && !ranking_) ranking_.emplace(setup_.game);
  }

  Status run_batch() {
    RollFile rolls(*request_.rolls, setup_.spelling, log_warning);
    BatchJson json;
    const Alphabet& alphabet = setup_.game.alphabet;
    log_info("word list: " + dictionary_.name);
    if (program_.json()) print(BatchJson::start(setup_, dictionary_));
    const bool on_screen = isatty(STDOUT_FILENO) != 0;
    const auto write = [&](const Roll& roll, const Answer& answer) {
      if (on_screen) progress_.wipe();
      print(program_.json() ? json.roll(roll, answer, alphabet)
                            : batch_line(roll, answer, alphabet));
    };
    const bool complete = solve_batch(start_job(1, "rolls"), rolls, write, flush_output);
    progress_.wipe();
    if (program_.json()) print(BatchJson::end(complete));
    if (!complete)
      log_warning("stopped early; the rolls after the last one printed are not solved");
    return complete ? Status::kDone : Status::kStopped;
  }

  Status run_search() {
    const Result result = search();
    progress_.wipe();
    // Standard output goes first, so that a file that cannot be written loses no answer.
    print(program_.json() ? full_json(result) : result_text(result));
    flush_output();
    write_files(result);
    if (result.found.answer.stopped) return Status::kStopped;
    const bool illegal =
        result.own_grid && !result.verdict({result.roll, *result.own_grid}).legal();
    return illegal ? Status::kFault : Status::kDone;
  }

 private:
  Job start_job(int max_grids, const std::string& unit) {
    Stopper::arm();
    return {setup_.game, dictionary_.trie, max_grids, [this] { return stopper_.due(); },
            [this, unit](const Progress& progress) {
              progress_.update([&] { return progress_text(progress, unit, setup_.game.scored()); });
            }};
  }

  Result search() {
    Result result{setup_, dictionary_};
    const auto shown = static_cast<int>(request_.max_grids.value_or(request_.roll ? 1 : 100));
    const int sought = shown + 1;  // to tell a whole list from a cut one
    const double start = stopper_.seconds();
    Answer& answer = result.found.answer;
    if (request_.roll) {
      search_roll(sought, result);
    } else if (request_.top) {
      result.scope = Scope::kTop;
      result.top = std::min(*request_.top, ranking_->size());
      answer = best_of_top(start_job(sought, "rolls"), *ranking_, result.top);
    } else {
      result.found = find_maximum(start_job(sought, "families"));
      log_rivals(answer);
    }
    result.seconds = stopper_.seconds() - start;
    if (std::ssize(answer.plays) > shown) answer.plays.resize(shown);
    return result;
  }

  void search_roll(int max_grids, Result& result) {
    result.scope = Scope::kRoll;
    result.roll = parse_roll(*request_.roll, setup_.spelling, {"--roll"});
    if (request_.grid) {
      result.own_grid = parse_grid(*request_.grid, setup_.spelling, {"--grid"}, result.roll);
    }
    const Job job = start_job(max_grids, "rolls");
    result.found.answer =
        RollSolver(job.game, job.trie).solve(result.roll, {max_grids, job.should_stop});
    result.luck = look_up_luck(result);
  }

  void log_rivals(const Answer& answer) {
    if (!ranking_ || !answer.proved || answer.score <= 0) return;
    progress_.wipe();
    log_info(fmt::format("{} of the {} rolls are worth enough to reach {}, and all were searched",
                         with_commas(ranking_->count_above((*answer.score - 1) / 2)),
                         with_commas(ranking_->size()), *answer.score));
  }

  void write_files(const Result& result) const {
    const Answer& answer = result.found.answer;
    const auto write = [&](const std::string& path, const std::string& bytes) {
      std::error_code ignored;
      if (answer.stopped && Stopper::signalled() && std::filesystem::exists(path, ignored)) {
        return log_warning(path + " is left as it was, since the search was interrupted");
      }
      write_file(path, bytes);
    };
    if (request_.out) {
      write(std::filesystem::path(*request_.out) / "best.json", stored_json(result));
      write(std::filesystem::path(*request_.out) / "best.txt", result_text(result));
    }
    if (!request_.svg) return;
    const Grid grid = answer.plays.empty() ? Grid() : answer.plays.front().grid;
    std::string caption = grid.empty() ? "No grid" : "A solution";
    if (setup_.game.scored() && answer.score) caption = fmt::format("Score {}", *answer.score);
    write(*request_.svg,
          grid_svg(grid, setup_.game, caption + " · word list: " + dictionary_.name));
  }

  const Request& request_;
  const Program& program_;
  const Stopper stopper_{request_.time_limit};
  const Setup setup_ =
      request_.game.load(request_.roll || request_.rolls ? GameOptions::DiceUse::kOptional
                                                         : GameOptions::DiceUse::kNeeded);
  const Dictionary dictionary_ = request_.words.load(setup_);
  std::optional<Ranking> ranking_;
  ProgressLine progress_{program_.quiet()};
};

}  // namespace

Status solve(const Request& request, const Program& program) {
  Session session(request, program);
  return on_threads(program.threads(),
                    [&] { return request.rolls ? session.run_batch() : session.run_search(); });
}

}  // namespace cubes
