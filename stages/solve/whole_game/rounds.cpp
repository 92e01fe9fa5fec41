#include "solve/whole_game/rounds.h"

#include <cmath>
#include "solve/core/parallel.h"
#include "solve/whole_game/gains.h"

namespace cubes {
namespace {

// Strategies take turns, by what each has been measured to cost.
//
// A strategy's handicap is the work that it has done, times the work that it seems to have left in
// the round. The one with the lower handicap runs, until its own is several times the other's. So
// one that seems ten times as slow gets about a tenth of the work, and a wrong guess is made good.

/// Estimates are rough, so it also counts against one that it has lost the last rounds.
double weight(const Strategy& strategy) { return 1 << std::min(strategy.rounds_lost, 3); }
double handicap(const Strategy& strategy) {
  return weight(strategy) * strategy.spent * strategy.left;
}

/// Counts the work of one turn, on all threads, and books it when the turn ends.
class Turn {
 public:
  Turn(Strategy& strategy, double most_handicap)
      : strategy_(strategy), most_handicap_(most_handicap / weight(strategy)) {}
  ~Turn() {
    strategy_.left = work_left(work_);
    strategy_.spent += static_cast<Cost>(work_);
    if (cases_left_ >= 0) strategy_.in_round += static_cast<Cost>(work_ - preparing_);
  }

  /// Counts one unit of work. Once it says true, it keeps saying so.
  bool is_over() {
    const std::uint64_t work = ++work_;
    if ((strategy_.spent + static_cast<Cost>(work)) * work_left(work) > most_handicap_) {
      over_ = true;
    }
    return over_;
  }

  void start_cases(std::size_t count) {
    cases_left_ = static_cast<std::int64_t>(count);
    preparing_ = work_;
  }
  void finish_case(std::size_t left, std::size_t survivors) {
    cases_left_ = static_cast<std::int64_t>(left);
    ++strategy_.searched;
    strategy_.survivors += survivors;
  }

 private:
  Cost work_left(std::uint64_t work) const {
    constexpr int kSearchPerListing = 10;
    if (cases_left_ < 0) return static_cast<Cost>(work * kSearchPerListing);
    const Cost on_cases = strategy_.in_round + static_cast<Cost>(work - preparing_);
    const auto begun = static_cast<double>(strategy_.searched + 1);
    const double share = begun / (begun + static_cast<double>(cases_left_));
    return on_cases / strategy_.share_of_work(share) - on_cases;
  }

  Strategy& strategy_;
  const double most_handicap_;
  std::atomic<std::uint64_t> work_ = 0;
  std::uint64_t preparing_ = 0;                ///< The part of that before the cases were listed.
  std::atomic<std::int64_t> cases_left_ = -1;  ///< Negative until then.
  std::atomic<bool> over_ = false;
};

constexpr double kNoLimit = HUGE_VAL;

/// What became of a case.
struct Searched {
  std::size_t place;  ///< Among the open cases.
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
  const auto by_handicap = [](const auto& a, const auto& b) { return handicap(*a) < handicap(*b); };
  while (!is_due(should_stop)) {
    constexpr int kLead = 2;
    const auto [best, worst] = absl::c_minmax_element(strategies_, by_handicap);
    const double most = best == worst ? kNoLimit : kLead * (1 + handicap(**worst));
    if (take_turn(**best, most, sink, should_stop)) {
      finish_round(**best);
      return true;
    }
  }
  return false;
}

void Rounds::revisit(int score, const GridSink& sink) {
  if (winner_ == nullptr) return;
  start_round(score);
  for (Strategy::Case& one : winner_->cases) one.searched_for = kNoGrid;
  take_turn(*winner_, kNoLimit, sink, job_.should_stop);
}

void Rounds::start_round(int target) {
  target_ = target;
  for (const auto& strategy : strategies_) {
    strategy->in_round = 0;
    strategy->searched = strategy->survivors = 0;
  }
}

void Rounds::finish_round(Strategy& winner) {
  winner_ = &winner;
  for (const auto& strategy : strategies_) ++strategy->rounds_lost;
  winner.rounds_lost = 0;
  winner.left = 0;
  Round& round = rounds_.emplace_back(Round{target_, winner.name, 0, 0, winner.survivors});
  for (const Strategy::Case& one : winner.cases) {
    round.families += one.size;
    round.searched += one.searched_for == target_ ? one.size : 0;
  }
  nodes_after_.push_back(static_cast<double>(nodes_));
  ceiling_ = std::min(target_ - 1, winner.ceiling);
}

/// True if that finishes the round.
bool Rounds::take_turn(Strategy& strategy, double most_handicap, const GridSink& sink,
                       const StopCheck& should_stop) {
  Turn turn(strategy, most_handicap);
  const StopCheck is_over = [&] { return turn.is_over() || is_due(should_stop); };
  if (!strategy.prepare(target_, is_over)) return false;
  const auto wanted = [&] { return std::max(target_, sink.wanted()); };
  const auto is_open = [&](const Strategy::Case& one) {
    return one.searched_for > target_ && one.bound >= wanted();
  };
  std::vector<Strategy::Case*> open;  // the highest bound first
  for (Strategy::Case& one : strategy.cases) {
    if (is_open(one)) open.push_back(&one);
  }
  absl::c_stable_sort(open, [](const auto* a, const auto* b) { return a->bound > b->bound; });
  const auto left_from = [&](std::size_t first) -> std::size_t {
    const auto rest = std::span(open).subspan(first);
    return absl::c_partition_point(rest, [&](const auto* one) { return is_open(*one); }) -
           rest.begin();
  };
  turn.start_cases(open.size());

  std::size_t taken = 0;
  const auto next = [&] {
    return is_over() || left_from(taken) == 0 ? std::nullopt : std::optional(taken++);
  };
  const auto search = [&](std::size_t place) {
    Searched searched{place};
    const auto offer = [&, own = sink.offer](const Roll& roll, const Grid& grid, int score) {
      searched.best = std::max(searched.best, score);
      own(roll, grid, score);
    };
    searched.effort =
        strategy.search(open[place] - strategy.cases.data(), {wanted, offer, sink.once}, is_over);
    searched.whole = !is_over();
    return searched;
  };
  in_order(next, search, [&](const Searched& searched) {
    report_(nodes_ += searched.effort.nodes);
    if (!searched.whole) return;
    Strategy::Case& one = *open[searched.place];
    one.bound = std::min(one.bound, std::max(searched.best, wanted() - 1));
    one.searched_for = target_;
    turn.finish_case(left_from(searched.place + 1), searched.effort.survivors);
  });
  return absl::c_none_of(strategy.cases, is_open);
}

}  // namespace cubes
