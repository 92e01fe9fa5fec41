#include "solve/whole_game/rounds.h"

#include <climits>
#include <cmath>
#include <limits>
#include <mutex>
#include "solve/core/parallel.h"
#include "solve/whole_game/gains.h"

namespace cubes {
namespace {

/// The cases that a turn has still to search, the highest bound first. Safe to use from many
/// threads.
class Agenda {
 public:
  /// `wanted` gives the least score of interest, which is the target or more.
  Agenda(std::vector<Strategy::Case>& cases, int target, std::function<int()> wanted)
      : cases_(cases), target_(target), wanted_(std::move(wanted)) {
    for (std::size_t number = 0; number < cases.size(); ++number) {
      if (is_open(cases[number])) waiting_.emplace_back(cases[number].bound, -number);
    }
    absl::c_sort(waiting_);
  }

  /// About how many are still to be taken.
  std::size_t left() const {
    const std::scoped_lock lock(mutex_);
    return waiting_.end() - absl::c_lower_bound(waiting_, Entry(wanted_(), INT_MIN));
  }

  std::optional<std::size_t> next() {
    const std::scoped_lock lock(mutex_);
    if (waiting_.empty() || waiting_.back().first < wanted_()) return std::nullopt;
    const int number = -waiting_.back().second;
    waiting_.pop_back();
    return number;
  }

  /// The case has been searched in full, and `best` is the most that its offered grids scored.
  void finish(std::size_t number, int best) {
    Strategy::Case& one = cases_[number];
    one.bound = std::min(one.bound, std::max(best, wanted_() - 1));
    one.searched_for = target_;
  }

  bool is_done() const {
    return absl::c_none_of(cases_, [this](const Strategy::Case& one) { return is_open(one); });
  }

 private:
  /// A case's bound, and minus its number.
  using Entry = std::pair<int, int>;

  bool is_open(const Strategy::Case& one) const {
    return one.searched_for > target_ && one.bound >= wanted_();
  }

  std::vector<Strategy::Case>& cases_;
  const int target_;
  const std::function<int()> wanted_;
  mutable std::mutex mutex_;
  std::vector<Entry> waiting_;  ///< The next one is last.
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
  if (strategies.families) strategies_.emplace_back(by_families(job, playable_, strategies));
  if (strategies.openings) strategies_.emplace_back(by_openings(job, playable_));
}

/// Each round repeats the work of the one before, so it should do many times as much. The nodes
/// grow about exponentially as the target falls, and the last two rounds give the rate. If a step
/// goes too far, the first grid raises the target again. Steps are even, as most ceilings are.
int Rounds::next_target(int least) const {
  int step = 1 + static_cast<int>(rounds_.size());
  if (rounds_.size() >= 2) {
    constexpr double kWantedGrowth = 10;
    constexpr double kLeastGrowth = 1.1;
    const int last = std::max(2, rounds_.end()[-2].target - rounds_.back().target);
    const double growth =
        std::max(kLeastGrowth, nodes_after_.back() / (1 + nodes_after_.end()[-2]));
    const double ideal = last * std::log2(kWantedGrowth) / std::log2(growth);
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
  Round& round =
      rounds_.emplace_back(Round{target_, std::string(strategy.name()), 0, 0, winner.survivors});
  for (const Strategy::Case& one : strategy.cases) {
    round.families += one.size;
    round.searched += one.searched_for == target_ ? one.size : 0;
  }
  nodes_after_.push_back(static_cast<double>(nodes_));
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
  Agenda agenda(strategy.cases, target_, wanted);
  turn.start_cases(agenda.left());

  const auto search = [&](std::size_t number) {
    Searched searched{number};
    const auto offer = [&, own = sink.offer](const Roll& roll, const Grid& grid, int score) {
      searched.best = std::max(searched.best, score);
      own(roll, grid, score);
    };
    searched.effort = strategy.search(number, {wanted, offer, sink.once}, is_over);
    searched.whole = !is_over();
    return searched;
  };
  in_order([&] { return is_over() ? std::nullopt : agenda.next(); }, search,
           [&](const Searched& searched) {
             if (searched.whole) {
               agenda.finish(searched.number, searched.best);
               turn.finish_case(agenda.left(), searched.effort.survivors);
             }
             report_(nodes_ += searched.effort.nodes);
           });
  return agenda.is_done();
}

}  // namespace cubes
