#include "solve/big_hand/by_groups.h"

#include <algorithm>
#include <utility>

namespace cubes::big {
namespace {

// Smaller groups seldom lose nothing, and larger ones take longer to solve.
constexpr int kSmallestGroup = 4;
constexpr int kUsualGroup = 11;
constexpr int kLargestGroup = 13;
constexpr int kGridsForAGroup = 16;
constexpr std::size_t kMostRemembered = 20'000;  // groups; only a time limit gets so far

// The exact search's work, in steps.
constexpr std::uint64_t kForANode = 35;
constexpr std::uint64_t kForACheck = 200;
constexpr std::uint64_t kMostForAGroup = 1'000'000;

/// Listing its words, and making its tables.
std::uint64_t steps_to_set_up(const Roll& group) {
  return (1000 + 2 * bit(group.size())) << 2 * std::min(group.count(kBlank), 3);
}

}  // namespace

Deal::Deal(SearchState& state, RollSolver& solver, const Pile& pile, int point)
    : state_(state), solver_(solver), point_(point) {
  std::vector<Letter> tiles;
  for (const int face : pile.faces()) tiles.insert(tiles.end(), pile.count(face), face);
  state_.random.shuffle(tiles);
  const auto ease = [&](Letter face) { return face == kBlank ? 1024 : state_.words.share(face); };
  absl::c_stable_sort(tiles, [&](Letter a, Letter b) { return ease(a) < ease(b); });
  groups_.assign((tiles.size() + kUsualGroup - 1) / kUsualGroup, {});
  for (std::size_t i = 0; i < tiles.size(); ++i) groups_[i % groups_.size()].add(tiles[i]);
}

/// A search that takes too long is cut short, so its answer may be below the group's optimum.
Answer Deal::ask(const Roll& group, Question question) {
  state_.work.add(steps_to_set_up(group));
  Answer answer;
  state_.work.share(kMostForAGroup, [&] {
    std::uint64_t nodes = 0;
    const auto count = [&](std::uint64_t all) {
      state_.work.add(kForANode * (all - std::exchange(nodes, all)));
    };
    question.report = [&](const Progress& progress) { count(progress.done); };
    question.should_stop = [&] {
      state_.work.add(kForACheck);
      return state_.work.over();
    };
    answer = solver_.solve(group, question);
    count(answer.nodes);
  });
  return answer;
}

/// The group's least loss if that is at most `most`, and otherwise any greater number.
int Deal::loss(const Roll& group, int most) {
  state_.work.add(10);
  Solved& solved = solved_[group];
  if (solved.reached || solved.least_loss > most) return solved.least_loss;
  const int value = value_of(group, state_.game.values);
  const bool open = most >= kUnusedFactor * value;
  const Answer answer =
      ask(group, {.at_least = open ? std::nullopt : std::optional(2 * value - most),
                  .at_most = 2 * value - solved.least_loss});
  solved.reached = answer.score || open;
  solved.least_loss = solved.reached ? 2 * value - answer.score.value_or(-value) : most + 1;
  return solved.least_loss;
}

int Deal::loss() {
  int sum = 0;
  for (const Roll& group : groups_) sum += loss(group);
  return sum;
}

int Deal::rare_words(const Roll& group) {
  const int score = 2 * value_of(group, state_.game.values) - loss(group);
  Solved& solved = solved_[group];
  if (solved.rare_words) return *solved.rare_words;
  const Answer answer = ask(group, {.at_least = score, .at_most = score, .is_rare = state_.rarity});
  if (answer.plays.empty()) return solved.rare_words.emplace(kMaxDice);
  solved.familiar_grid = answer.shown_grid();
  solved.rare_words = solved.familiar_grid.count_words(state_.rarity);
  solved.grids.clear();
  return *solved.rare_words;
}

const std::vector<Grid>& Deal::grids(const Roll& group) {
  const int score = 2 * value_of(group, state_.game.values) - loss(group);
  if (minds_rare_words_) rare_words(group);
  Solved& solved = solved_[group];
  if (!solved.grids.empty()) return solved.grids;
  const Answer answer =
      ask(group, {.max_grids = kGridsForAGroup, .at_least = score, .at_most = score});
  for (const Play& play : answer.plays) solved.grids.push_back(play.grid);
  state_.work.add(300 * answer.plays.size());
  state_.random.shuffle(solved.grids);
  solved.grids.insert(solved.grids.begin(), solved.familiar_grid);
  std::erase(solved.grids, Grid());
  return solved.grids;
}

bool Deal::is_no_worse(const std::array<Roll, 2>& changed, const std::array<Roll, 2>& old) {
  int spare =
      !minds_rare_words_ && state_.random.one_in(static_cast<int>(groups_.size() * groups_.size()))
          ? point_
          : 0;
  for (const Roll& group : old) spare += loss(group);
  for (const Roll& group : changed) {
    spare -= loss(group, spare);
    if (spare < 0) return false;
  }
  if (!minds_rare_words_) return true;
  int more_rare = 0;
  for (const Roll& group : old) more_rare -= rare_words(group);
  for (const Roll& group : changed) more_rare += rare_words(group);
  return more_rare <= 0;
}

bool Deal::change() {
  state_.work.add(20);
  if (groups_.size() < 2) return false;
  if (solved_.size() > kMostRemembered) solved_.clear();
  Random& random = state_.random;
  // The first of the two is one that loses something or is blamed, if there is one.
  random.shuffle(groups_);
  const auto bad = absl::c_find_if(
      groups_, [&](const Roll& group) { return loss(group) > 0 || group == blamed_; });
  if (bad != groups_.end()) std::iter_swap(groups_.begin(), bad);
  std::array changed{groups_[0], groups_[1]};
  const auto pass = [&](int from) {
    const Letter tile = random.pick(changed[from]);
    changed[from].remove(tile);
    return tile;
  };
  if (random.one_in(3)) {
    const int from = random.below(2);
    if (changed[from].size() <= kSmallestGroup || changed[1 - from].size() >= kLargestGroup)
      return false;
    changed[1 - from].add(pass(from));
  } else {
    const Letter first = pass(0);
    changed[0].add(pass(1));
    changed[1].add(first);
  }
  if (changed[0] == groups_[0] || !is_no_worse(changed, {groups_[0], groups_[1]})) return false;
  absl::c_copy(changed, groups_.begin());
  return true;
}

}  // namespace cubes::big
