#include "cubes/cubes.h"

#include <dlfcn.h>
#include <tbb/task_arena.h>

#include <chrono>
#include <cmath>
#include <filesystem>

#include "check/judge.h"
#include "common/input/typed.h"
#include "setup/disk.h"
#include "solve/jobs/maximum.h"
#include "solve/search/roll_solver.h"

// NOLINTNEXTLINE(modernize-concat-nested-namespaces): clang-format 14 misreads `cubes::inline v1`
namespace cubes {
inline namespace v1 {
namespace {

namespace fs = std::filesystem;

fs::path find_share_folder() {
  Dl_info library{};
  if (dladdr(reinterpret_cast<void*>(&find_share_folder), &library) == 0) return {};
  std::error_code ignored;
  return fs::canonical(library.dli_fname, ignored).parent_path().parent_path() / "share/cubes";
}

// Found on loading: the library's path may be relative, and the program may change its folder.
const fs::path kShareFolder = find_share_folder();

std::optional<std::string> if_given(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

void require_range(const std::string& name, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw InputError({name}, "it is out of range",
                   "give a number from " + std::to_string(least) + " to " + std::to_string(most));
}

Setup set_up_from(const Settings& settings) {
  if (settings.min_word) require_range("min_word", *settings.min_word, 2, kMaxDice);
  std::vector<std::string> lists = settings.more_words;
  if (!settings.words.empty()) lists.insert(lists.begin(), settings.words);
  return set_up({.game = settings.game,
                 .cubes = if_given(settings.cubes),
                 .scores = if_given(settings.scores),
                 .needs_dice = false,
                 .min_word = settings.min_word,
                 .use_all = settings.use_all,
                 .no_repeats = settings.no_repeats,
                 .fold_accents = settings.fold_accents,
                 .family_safe = settings.family_safe,
                 .bans = settings.ban,
                 .ban_files = settings.ban_files,
                 .lexicon = settings.lexicon,
                 .words = lists,
                 .column = if_given(settings.column),
                 .min_rating = settings.min_rating,
                 .allowed = settings.allow,
                 .allow_files = settings.allow_files,
                 .required = settings.require,
                 .fit = if_given(settings.fit)},
                disk_sources(kShareFolder));
}

/// Starts the query's clock. One more grid is sought than listed, to tell a whole list from a cut
/// one.
Job job_of(const Solver::Query& query, const Setup& setup) {
  require_range("max_grids", query.max_grids, 1, 1'000'000'000);
  require_range("threads", query.threads, 1, 1024);
  Job job{.game = setup.game,
          .trie = setup.dictionary.trie,
          .max_grids = query.max_grids + 1,
          .count = query.count};
  if (!query.time_limit) return job;
  const std::chrono::duration<double> limit(*query.time_limit);
  if (std::isnan(limit.count()) || limit.count() < 0) {
    throw InputError({"time_limit"}, "it is not a time", "give seconds, such as 10 or 0.5");
  }
  job.should_stop = [limit, start = std::chrono::steady_clock::now()] {
    return std::chrono::steady_clock::now() - start >= limit;
  };
  return job;
}

Verdict verdict_on(const Grid& grid, const std::optional<Roll>& roll, const Setup& setup) {
  return judge(
      setup.game, [&](const Word& word) { return setup.dictionary.trie.contains(word); }, grid,
      roll);
}

Solver::Layout layout_of(const Play& play, const Verdict& verdict, const Game& game) {
  Solver::Layout layout{game.alphabet.spell(play.roll),
                        play.grid.text(game.alphabet),
                        {},
                        game.alphabet.spell(verdict.unused),
                        dice_of_tiles(game.dice, play.roll, play.grid)};
  for (const LaidWord& word : verdict.words) {
    layout.words.push_back(
        {word.text, word.score, word.row, word.column, word.direction == Direction::kAcross});
  }
  return layout;
}

/// Describing a million grids takes seconds, so a long list ends where the time does.
Solver::Result result_of(const Answer& answer, const Job& job, const Setup& setup) {
  constexpr std::size_t kAlwaysListed = 10'000;
  Solver::Result result{answer.score,
                        answer.upper_bound,
                        answer.proved,
                        answer.stopped,
                        answer.all_grids_listed,
                        answer.count,
                        {}};
  for (const Play& play : answer.plays) {
    if (std::ssize(result.grids) == job.max_grids - 1) break;
    if (result.grids.size() >= kAlwaysListed && is_due(job.should_stop)) {
      result.stopped = true;
      result.all_grids_listed = false;
      break;
    }
    result.grids.push_back(layout_of(play, verdict_on(play.grid, play.roll, setup), setup.game));
  }
  return result;
}

}  // namespace

struct Solver::Parts {
  explicit Parts(const Settings& settings) : setup(set_up_from(settings)) {}

  Setup setup;
  RollSolver solver{setup.game, setup.dictionary.trie};
};

Solver::Solver(const Settings& settings) : parts_(std::make_unique<Parts>(settings)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Solution Solver::solve(std::string_view roll) {
  const Setup& setup = parts_->setup;
  const Roll tiles = parse_roll(roll, setup.spelling, {"roll"});
  const Answer answer = parts_->solver.solve(tiles);
  const Grid grid = answer.plays.empty() ? Grid() : answer.plays.front().grid;
  Layout layout = layout_of({tiles, grid}, verdict_on(grid, tiles, setup), setup.game);
  return {answer.score, std::move(layout.grid), std::move(layout.words), std::move(layout.unused)};
}

Solver::Result Solver::search(std::string_view roll, const Query& query) {
  const Setup& setup = parts_->setup;
  const Job job = job_of(query, setup);
  const Answer answer = parts_->solver.solve(
      parse_roll(roll, setup.spelling, {"roll"}),
      {.max_grids = job.max_grids, .should_stop = job.should_stop, .count = job.count});
  return result_of(answer, job, setup);
}

Solver::Result Solver::maximum(const Query& query) const {
  const Setup& setup = parts_->setup;
  if (setup.game.dice.empty()) {
    throw InputError({"scores"}, "it gives no value to a letter that the game's dice show",
                     "add that letter, or name a file of your own dice in `cubes`");
  }
  const Job job = job_of(query, setup);
  const Maximum found = tbb::task_arena(query.threads).execute([&] { return find_maximum(job); });
  return result_of(found.answer, job, setup);
}

Solver::Judgement Solver::judge(std::string_view grid, std::string_view roll) const {
  const Setup& setup = parts_->setup;
  std::optional<Roll> tiles;
  if (!roll.empty()) tiles = parse_roll(roll, setup.spelling, {"roll"});
  const Grid laid = parse_grid(grid, setup.spelling, {"grid"}, tiles);
  const Verdict verdict = verdict_on(laid, tiles, setup);
  return {verdict.legal() ? std::optional(verdict.score) : std::nullopt, verdict.faults,
          layout_of({tiles.value_or(laid.faces()), laid}, verdict, setup.game)};
}

}  // namespace v1
}  // namespace cubes
