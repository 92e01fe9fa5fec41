#include "solve/jobs/rounds/rounds.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "solve/families/gains.h"
#include "solve/jobs/in_order.h"
#include "solve/jobs/rounds/agenda.h"

namespace cubes {
namespace {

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
  if (strategies.families) contestants_.emplace_back(by_families(job, playable_, strategies.room));
  if (strategies.openings) contestants_.emplace_back(by_openings(job, playable_));
}

/// Each round repeats the work of the one before, so it should do many times as much. Work grows
/// about exponentially as the target falls, and the last two rounds give the rate. If a step goes
/// too far, the first grid raises the target again. Steps are even, as most ceilings are.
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
  const auto by_handicap = [](const Contestant& a, const Contestant& b) {
    return a.handicap() < b.handicap();
  };
  while (!is_due(should_stop)) {
    constexpr int kLead = 2;
    const auto [best, worst] =
        std::minmax_element(contestants_.begin(), contestants_.end(), by_handicap);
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
  for (Contestant& contestant : contestants_) {
    contestant.in_round = 0;
    contestant.searched = contestant.survivors = 0;
  }
}

void Rounds::finish_round(Contestant& winner) {
  const Strategy& strategy = *winner.strategy;
  winner_ = &winner;
  for (Contestant& contestant : contestants_) ++contestant.rounds_lost;
  winner.rounds_lost = 0;
  winner.left = 0;
  rounds_.push_back(
      {target_, strategy.name(), strategy.cases.size(), winner.searched, winner.survivors});
  work_.push_back(winner.in_round);
  merged_letters_ = strategy.merged_letters();
  ceiling_ = std::min(target_ - 1, strategy.ceiling());
}

/// True if that finishes the round.
bool Rounds::take_turn(Contestant& contestant, double most_handicap, const GridSink& sink,
                       const StopCheck& should_stop) {
  Strategy& strategy = *contestant.strategy;
  Turn turn(contestant, most_handicap);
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
