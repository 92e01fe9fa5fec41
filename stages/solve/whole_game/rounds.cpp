#include "solve/whole_game/rounds.h"

#include <cmath>
#include <limits>
#include <mutex>
#include "solve/core/parallel.h"
#include "solve/whole_game/gains.h"

namespace cubes {
namespace {

// The cases that a turn has still to search, and their order.
//
// The highest bounds come first. But a case with a grid as good as any so far is followed by its
// neighbours, so that the round climbs to the best score early, and then prunes by it. They would
// all have to be searched anyway, so the climb costs little.

/// Safe to use from many threads.
class Agenda {
 public:
  /// `wanted` gives the least score of interest, which is the target or more.
  Agenda(Strategy& strategy, int target, std::function<int()> wanted)
      : strategy_(strategy), target_(target), wanted_(std::move(wanted)) {
    for (std::size_t number = taken_.size(); number-- > 0;) {
      const Strategy::Case& one = strategy.cases[number];
      if (is_open(one)) waiting_.push_back({number, one.bound});
    }
    absl::c_stable_sort(waiting_, has_lower_bound);
  }

  /// About how many are still to be taken.
  std::size_t left() const {
    const std::scoped_lock lock(mutex_);
    return waiting_.end() - absl::c_lower_bound(waiting_, Entry{0, wanted_()}, has_lower_bound);
  }

  std::optional<std::size_t> next() {
    const std::scoped_lock lock(mutex_);
    while (!promising_.empty() || !waiting_.empty()) {
      std::vector<Entry>& first = promising_.empty() ? waiting_ : promising_;
      const std::size_t number = first.back().number;
      first.pop_back();
      if (taken_[number] || !is_open(strategy_.cases[number])) continue;
      taken_[number] = true;
      return number;
    }
    return std::nullopt;
  }

  /// The case has been searched in full, and `best` is the most that its offered grids scored.
  void finish(std::size_t number, int best) {
    const std::scoped_lock lock(mutex_);
    Strategy::Case& one = strategy_.cases[number];
    one = {std::min(one.bound, std::max(best, wanted_() - 1)), target_};
    if (best < best_) return;
    best_ = best;
    std::vector<std::size_t> neighbours = strategy_.neighbours(number);
    absl::c_reverse(neighbours);
    for (const std::size_t other : neighbours) {
      promising_.push_back({other, strategy_.cases[other].bound});
    }
  }

  bool is_done() const {
    return absl::c_none_of(strategy_.cases,
                           [this](const Strategy::Case& one) { return is_open(one); });
  }

 private:
  struct Entry {
    std::size_t number;
    int bound;
  };
  static bool has_lower_bound(const Entry& a, const Entry& b) { return a.bound < b.bound; }

  bool is_open(const Strategy::Case& one) const {
    return one.searched_for > target_ && one.bound >= wanted_();
  }

  Strategy& strategy_;
  const int target_;
  const std::function<int()> wanted_;
  mutable std::mutex mutex_;
  std::vector<bool> taken_ = std::vector<bool>(strategy_.cases.size());
  std::vector<Entry> waiting_;  ///< The next one is last; likewise below.
  std::vector<Entry> promising_;
  int best_ = target_;
};

constexpr double kNoLimit = std::numeric_limits<double>::infinity();

/// What became of a case.
struct Searched {
  std::size_t number;
  Effort effort{};
  int best = -kNoGrid;  ///< Of the grids that it offered.
  bool whole = false;   ///< It was not cut short.
};

/// A roll with no grid scores minus its value, and one with a grid no less.
int lowest_score(const Game& game) { return game.rules.use_all ? 0 : -highest_value(game); }

}  // namespace

Rounds::Rounds(const Job& job, const Strategies& strategies, Report report)
    : job_(job), report_(std::move(report)), floor_(lowest_score(job.game)) {
  if (strategies.families) strategies_.emplace_back(by_families(job, playable_, strategies.room));
  if (strategies.openings) strategies_.emplace_back(by_openings(job, playable_));
}

/// Each round repeats the work of the one before, so it should do many times as much. The work
/// grows about exponentially as the target falls, and the last two rounds give the rate. If a step
/// goes too far, the first grid raises the target again. Steps are even, as most ceilings are.
int Rounds::next_target(int least) const {
  int step = 1 + static_cast<int>(rounds_.size());
  if (rounds_.size() >= 2) {
    constexpr double kWantedGrowth = 12;
    constexpr double kLeastGrowth = 1.1;
    const int last = std::max(2, rounds_.end()[-2].target - rounds_.back().target);
    const double growth = std::max(kLeastGrowth, work_.back() / (1 + work_.end()[-2]));
    const double ideal = last * std::log(kWantedGrowth) / std::log(growth);
    step = std::clamp(2 * static_cast<int>(std::lround(ideal / 2)), 2, last + 2 * (1 + last / 8));
  }
  return std::min(std::max({ceiling_ + 1 - step, least, floor_}), ceiling_);
}

bool Rounds::search(int target, const GridSink& sink, const StopCheck& should_stop) {
  if (target != target_) start_round(target);
  const auto by_handicap = [](const TimedStrategy& a, const TimedStrategy& b) {
    return a.handicap() < b.handicap();
  };
  while (!is_due(should_stop)) {
    constexpr int kLead = 2;
    const auto [best, worst] = absl::c_minmax_element(strategies_, by_handicap);
    const double most = best == worst ? kNoLimit : kLead * (1 + worst->handicap());
    if (take_turn(*best, most, sink, should_stop)) {
      finish_round(*best);
      return true;
    }
  }
  return false;
}

void Rounds::revisit(int score, const GridSink& sink) {
  if (winner_ == nullptr) return;
  start_round(score);
  for (Strategy::Case& one : winner_->strategy->cases) one.searched_for = kNoGrid;
  take_turn(*winner_, kNoLimit, sink, job_.should_stop);
}

void Rounds::start_round(int target) {
  target_ = target;
  for (TimedStrategy& timed : strategies_) {
    timed.in_round = 0;
    timed.searched = timed.survivors = 0;
  }
}

void Rounds::finish_round(TimedStrategy& winner) {
  const Strategy& strategy = *winner.strategy;
  winner_ = &winner;
  for (TimedStrategy& timed : strategies_) ++timed.rounds_lost;
  winner.rounds_lost = 0;
  winner.left = 0;
  rounds_.push_back({target_, std::string(strategy.name()), strategy.cases.size(), winner.searched,
                     winner.survivors});
  work_.push_back(winner.in_round);
  merged_letters_ = strategy.merged_letters();
  ceiling_ = std::min(target_ - 1, strategy.ceiling());
}

/// True if that finishes the round.
bool Rounds::take_turn(TimedStrategy& timed, double most_handicap, const GridSink& sink,
                       const StopCheck& should_stop) {
  Strategy& strategy = *timed.strategy;
  Turn turn(timed, most_handicap);
  const StopCheck is_over = [&] { return turn.is_over() || is_due(should_stop); };
  if (!strategy.prepare(target_, is_over)) return false;
  const auto wanted = [&] { return std::max(target_, sink.wanted()); };
  Agenda agenda(strategy, target_, wanted);
  turn.start_cases(agenda.left());

  const auto search = [&](std::size_t number) {
    Searched searched{number};
    const auto offer = [&, own = sink.offer](const Roll& roll, const Grid& grid, int score) {
      searched.best = std::max(searched.best, score);
      own(roll, grid, score);
    };
    searched.effort = strategy.search(number, {wanted, offer, sink.once, sink.only_best}, is_over);
    searched.whole = !is_over();
    return searched;
  };
  in_order([&] { return is_over() ? std::nullopt : agenda.next(); }, search,
           [&](const Searched& searched) {
             if (searched.whole) {
               agenda.finish(searched.number, searched.best);
               turn.finish_case(agenda.left(), searched.effort.survived);
             }
             report_(nodes_ += searched.effort.nodes);
           });
  return agenda.is_done();
}

}  // namespace cubes
