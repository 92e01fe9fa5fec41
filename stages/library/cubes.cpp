#include "cubes/cubes.h"

#include <dlfcn.h>
#include <tbb/task_arena.h>

#include <chrono>
#include <cmath>
#include <filesystem>

#include "check/judge.h"
#include "common/input/typed.h"
#include "library/public_types.h"
#include "setup/disk.h"
#include "setup/ruling.h"
#include "solve/advice/advisor.h"
#include "solve/advice/whole_game.h"
#include "solve/jobs/maximum.h"

namespace cubes {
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

/// Runs `body`, so that the caller gets the public kind of error.
template <class Body>
auto with_public_errors(const Body& body) {
  try {
    return body();
  } catch (const InputError& error) {
    throw Error(message_of(error.diagnostic()));
  }
}

std::optional<std::string> if_given(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

void require_range(const std::string& name, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw InputError("out_of_range", {name}, "it is out of range",
                   "give a number from " + std::to_string(least) + " to " + std::to_string(most));
}

Setup set_up_from(const Settings& settings, const Notify& notify) {
  if (settings.min_word) require_range("min_word", *settings.min_word, 2, kMaxDice);
  std::vector<std::string> lists = settings.more_words;
  if (!settings.words.empty()) lists.insert(lists.begin(), settings.words);
  Sources sources = disk_sources(kShareFolder);
  sources.notify = notify;
  return set_up({.game = settings.game,
                 .cubes = if_given(settings.cubes),
                 .scores = if_given(settings.scores),
                 .needs_dice = false,
                 .encoding = if_given(settings.encoding),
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
                sources);
}

StopCheck stop_after(double seconds) {
  if (std::isnan(seconds) || seconds < 0) {
    throw InputError("out_of_range", {"time_limit"}, "it is not a time",
                     "give seconds, such as 10 or 0.5");
  }
  return
      [limit = std::chrono::duration<double>(seconds), start = std::chrono::steady_clock::now()] {
        return std::chrono::steady_clock::now() - start >= limit;
      };
}

/// With no hand. Starts the query's clock.
Question question_of(const Solver::Query& query) {
  require_range("max_grids", query.max_grids, 1, 1'000'000'000);
  require_range("threads", query.threads, 1, 1024);
  return {.max_grids = query.max_grids,
          .count = query.count,
          .familiar = query.familiar,
          .alternatives = query.alternatives,
          .should_stop = query.time_limit ? stop_after(*query.time_limit) : StopCheck(),
          .until_stopped = query.time_limit.has_value()};
}

}  // namespace

struct Solver::Parts {
  explicit Parts(const Settings& settings)
      : setup(set_up_from(settings,
                          [this](const Diagnostic& note) { notes.push_back(message_of(note)); })) {}

  std::vector<Message> notes;
  Setup setup;
  Advisor advisor{setup};
};

Solver::Solver(const Settings& settings)
    : parts_(with_public_errors([&] { return std::make_unique<Parts>(settings); })) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

const std::vector<Message>& Solver::notes() const { return parts_->notes; }

Solution Solver::solve(std::string_view roll) {
  return with_public_errors([&] {
    const Setup& setup = parts_->setup;
    const Question question{.hand = parse_hand(roll, setup.spelling, {"roll"}),
                            .check_all_listed = false};
    return solution_of(parts_->advisor.advise(question).answer, question.hand, setup);
  });
}

Solver::Result Solver::search(std::string_view roll, const Query& query) {
  return with_public_errors([&] {
    const Setup& setup = parts_->setup;
    Question question = question_of(query);
    question.hand = parse_hand(roll, setup.spelling, {"roll"});
    if (!query.keep.empty()) {
      question.keep = parse_typed_grid(query.keep, setup.spelling, {"keep"}, question.hand);
    }
    return result_of(parts_->advisor.advise(question), question, setup);
  });
}

Solver::Result Solver::maximum(const Query& query) const {
  return with_public_errors([&] {
    const Setup& setup = parts_->setup;
    setup.require_dice();
    if (!query.keep.empty()) {
      throw InputError("bad_usage", {"keep"}, "kept tiles are part of one roll",
                       "give them to `search`");
    }
    const Question question = question_of(query);
    const Advice advice = advise_on_game(question, setup, [&](const Job& job) {
      return tbb::task_arena(query.threads).execute([&] { return find_maximum(job).answer; });
    });
    return result_of(advice, question, setup);
  });
}

Solver::Judgement Solver::judge(std::string_view grid, std::string_view roll) const {
  return with_public_errors([&] {
    const Setup& setup = parts_->setup;
    std::optional<Hand> hand;
    if (!roll.empty()) hand = parse_hand(roll, setup.spelling, {"roll"});
    const Grid laid = parse_grid(grid, setup.spelling, {"grid"}, hand);
    return judgement_of(cubes::judge(setup, laid, hand), setup);
  });
}

Solver::Ruling Solver::look_up(std::string_view word) const {
  return with_public_errors([&] {
    const Setup& setup = parts_->setup;
    const cubes::Ruling ruling = rule_on_typed(word, setup, {"word"});
    return Ruling{ruling.counts(), ruling.rare, ruling.code,
                  ruling.cause,    ruling.cure, ruling.lists};
  });
}

}  // namespace cubes
