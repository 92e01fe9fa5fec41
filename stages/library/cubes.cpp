#include "cubes/cubes.h"
#include <dlfcn.h>
#include <tbb/task_arena.h>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <utility>
#include <vector>
#include "check/fault_text.h"
#include "check/judge.h"
#include "common/game/error.h"
#include "common/input/typed.h"
#include "common/setup/disk.h"
#include "common/setup/ruling.h"
#include "common/setup/setup.h"
#include "solve/advisor.h"
#include "solve/question.h"
#include "solve/whole_game/whole_game.h"

namespace cubes {
namespace {

// From the solver's own types to those of the public header.

Solver::Layout layout_of(const Verdict& verdict, const Game& game) {
  Solver::Layout layout{game.alphabet.spell(verdict.hand),
                        verdict.grid.text(game.alphabet),
                        {},
                        game.alphabet.spell(verdict.unused),
                        dice_of_tiles(game.dice, verdict.hand, verdict.grid)};
  for (const LaidWord& word : verdict.words) {
    layout.words.push_back({word.text, word.score, word.row, word.column,
                            word.direction == Direction::kAcross, word.rare});
  }
  for (const Tile& tile : verdict.grid.tiles()) {
    if (tile.kept) layout.kept.push_back({tile.row, tile.column});
  }
  return layout;
}

/// Of a grid that holds all the kept tiles, if there are any.
Solver::Layout layout_of(const Play& play, const Question& question, const Setup& setup) {
  Solver::Layout layout = layout_of(judge(setup, play.grid, play.roll), setup.game);
  if (const auto cell = question.kept_at(play.grid)) layout.kept_at = {cell->row, cell->column};
  return layout;
}

Message message_of(const Diagnostic& diagnostic) {
  return {diagnostic.code,  diagnostic.place.source, diagnostic.place.line,
          diagnostic.cause, diagnostic.cure,         diagnostic.text()};
}

Solution solution_of(const Answer& answer, const Hand& hand, const Setup& setup) {
  const Grid grid = answer.plays.empty() ? Grid() : answer.plays.front().grid;
  Solver::Layout layout = layout_of(judge(setup, grid, hand), setup.game);
  return {answer.score,  std::move(layout.grid), std::move(layout.words), std::move(layout.unused),
          answer.proved, answer.upper_bound};
}

Solver::Alternatives alternatives_of(const Advice& advice, const Question& question,
                                     const Setup& setup) {
  const Answer& answer = advice.answer;
  Solver::Alternatives found;
  if (advice.without_keep)
    found.without_keep = solution_of(*advice.without_keep, question.hand, setup);
  if (!answer.partial.empty())
    found.partial = layout_of({question.hand, answer.partial}, question, setup);
  found.partial_proved = answer.partial_proved;
  if (!answer.rearranged.empty()) {
    found.rearranged = layout_of(judge(setup, answer.rearranged, question.hand), setup.game);
  }
  return found;
}

/// Describing a million grids takes seconds, so a long list ends where the time does.
Solver::Result result_of(const Advice& advice, const Question& question, const Setup& setup) {
  constexpr std::size_t kAlwaysListed = 10'000;
  const Answer& answer = advice.answer;
  Solver::Result result{.score = answer.score,
                        .upper_bound = answer.upper_bound,
                        .proved = answer.proved,
                        .stopped = answer.stopped,
                        .all_grids_listed = answer.all_grids_listed,
                        .count = answer.count,
                        .count_at_least = answer.count.value_or(advice.count_at_least()),
                        .grids = {},
                        .most_familiar = advice.shown,
                        .alternatives = alternatives_of(advice, question, setup)};
  for (const Play& play : answer.plays) {
    if (result.grids.size() >= kAlwaysListed && is_due(question.should_stop)) break;
    result.grids.push_back(layout_of(play, question, setup));
  }
  if (result.grids.size() == answer.plays.size()) return result;
  result.stopped = true;
  result.all_grids_listed = false;
  if (advice.shown >= result.grids.size()) {
    result.most_familiar = result.grids.size();
    result.grids.push_back(layout_of(answer.plays[advice.shown], question, setup));
  }
  return result;
}

Solver::Judgement judgement_of(const Verdict& verdict, const Setup& setup) {
  Solver::Judgement judgement;
  if (verdict.legal()) judgement.score = verdict.score;
  judgement.layout = layout_of(verdict, setup.game);
  for (const FaultText& fault : fault_texts(verdict, setup)) {
    Solver::Fault details{fault.code, {}, fault.cause, fault.cure};
    for (const Cell& cell : fault.place) details.place.push_back({cell.row, cell.column});
    judgement.faults.push_back(fault.brief);
    judgement.fault_details.push_back(std::move(details));
  }
  return judgement;
}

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

void require_range(const std::string& name, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw InputError("out_of_range", {name}, "it is out of range",
                   "give a number from " + std::to_string(least) + " to " + std::to_string(most));
}

Setup set_up_from(const Settings& settings, const Notify& notify) {
  if (settings.min_word) require_range("min_word", *settings.min_word, 2, kMaxDice);
  Sources sources = disk_sources(kShareFolder);
  sources.notify = notify;
  return set_up(settings, sources);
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
