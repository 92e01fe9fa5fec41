// The worst rolls. From the lowest possible score up, each round finds the rolls that score at most
// a target, by branch and bound over the tree of rolls, until the shortlist is full.
//
// The bound on partial rolls: a grid of some of a roll's tiles is a grid of the roll, which then
// loses the value of its other tiles. So if the tiles that a branch's rolls share have a grid, no
// roll of the branch scores less with it than the first, which is the most valuable and wins all
// ties. The branch is skipped if that score is above the target, or has no place on the shortlist.
// Required words and boxes judge a grid alone, so this holds with them. It fails where all dice
// must be used. There, and while the shared tiles have no grid, the bound is "no solution", which
// skips a branch only once the shortlist is full of earlier rolls that have none.

#include <tbb/task_group.h>
#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <tuple>
#include <utility>
#include <vector>
#include "solve/core/letter_habits.h"
#include "solve/core/parallel.h"
#include "solve/whole_game/hill_climbing.h"
#include "solve/whole_game/shortlist.h"
#include "solve/whole_game/whole_game.h"

namespace cubes {
namespace {

// Looks for bad rolls between the rounds of their proof, which find few before the worst. So a
// search that is stopped has one to show.

/// A roll is bad if its tiles are cheap, or if they are awkward, and one kind does not lead to the
/// other. So there are two climbers, one from a throw of each kind.
class BadRolls {
 public:
  /// It offers the shortlist each roll that it solves.
  BadRolls(const Job& job, Shortlist& shortlist) : job_(job), shortlist_(shortlist) {
    move_to(cheapest_throw(), climbers_.emplace_back());
    move_to(awkward_throw(), climbers_.emplace_back());
  }

  /// Each climber tries throws near its own, and goes on from any that is no better. They pause
  /// once they have done this much work in all.
  void climb(std::uint64_t most_nodes) {
    constexpr int kNodesPerSetUp = 300;
    while (nodes_ + kNodesPerSetUp * steps_ < most_nodes && !is_due(job_.should_stop)) {
      ++steps_;
      for (Climber& climber : climbers_) {
        if (!climber.score) continue;  // it has no solution, and none is worse
        const Word next = turner_.near(climber.faces);
        const int better = *climber.score + 1;
        if (!solve(next, better).score) move_to(next, climber);
      }
    }
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Climber {
    Word faces;
    std::optional<int> score;
  };

  Word cheapest_throw() const {
    const Values& values = job_.game.values;
    Word faces;
    for (const Die& die : job_.game.dice) {
      faces.push_back(
          *absl::c_min_element(die, [&](Letter a, Letter b) { return values[a] < values[b]; }));
    }
    return faces;
  }

  /// Each die in turn shows the face that is worst with those before it.
  Word awkward_throw() {
    Word faces;
    for (const Die& die : job_.game.dice) {
      std::set<std::pair<std::optional<int>, Letter>> by_score;
      for (const Letter face : std::set(die.begin(), die.end())) {
        faces.push_back(face);
        by_score.emplace(solve(faces).score, face);
        faces.pop_back();
      }
      faces.push_back(by_score.begin()->second);
    }
    return faces;
  }

  void move_to(const Word& faces, Climber& climber) {
    const Answer answer = solve(faces);
    if (!answer.proved) return;
    climber = {faces, answer.score};
    shortlist_.offer(Roll(faces), answer);
  }

  /// The optimum; or, given `enough`, any grid that scores at least that.
  Answer solve(const Word& faces, std::optional<int> enough = {}) {
    if (is_due(job_.should_stop)) return {};
    Answer answer = solver_.solve(Roll(faces), job_.reaching(enough));
    nodes_ += answer.nodes;
    return answer;
  }

  const Job& job_;
  Shortlist& shortlist_;
  RollSolver solver_{job_.game, job_.trie, job_.switches};
  DiceTurner turner_{job_.game, 1};
  std::uint64_t nodes_ = 0;
  std::uint64_t steps_ = 0;
  std::vector<Climber> climbers_;
};

// Chooses the letter to split a branch of rolls by, so that the tiles that its rolls share soon
// make a good grid. It decides speed, never an answer.

class LetterChooser {
 public:
  LetterChooser(const Values& values, std::span<const Word> short_words)
      : values_(values), vowels_(find_vowels(short_words)), uses_(count_uses(short_words)) {}

  /// A blank comes first. Two tiles in five are to be vowels; then letters that the tiles lack are
  /// preferred, then valuable consonants, and then common letters.
  Letter operator()(const Branch& branch) const {
    const auto is_vowel = [&](Letter letter) { return has(vowels_, letter); };
    const auto vowels = absl::c_count_if(branch.tiles, is_vowel);
    const bool needs_vowel = 5 * vowels < 2 * branch.tiles.size();
    const auto merit = [&](Letter letter) {
      return std::tuple(letter == kBlank, is_vowel(letter) == needs_vowel,
                        -branch.tiles.count(letter), is_vowel(letter) ? 0 : values_[letter],
                        uses_[letter]);
    };
    return *absl::c_max_element(branch.rest,
                                [&](Letter a, Letter b) { return merit(a) < merit(b); });
  }

 private:
  const Values& values_;
  LetterSet vowels_;
  PerLetter<std::size_t> uses_;
};

/// What is known of the tiles that a branch's rolls share. A grid's gain is its score with any roll
/// that holds its tiles, plus that roll's value.
struct SharedGrids {
  Score found;                 ///< Of their best grid so far.
  int out_of_reach = kNoGrid;  ///< They have no grid that gains this much.
};

class WorstRolls {
 public:
  WorstRolls(const Job& job, std::uint64_t count)
      : job_(job), shortlist_(job.game.values, count, Shortlist::Order::kLowestFirst) {}

  Answer run() {
    const Branch all = tree_.holding(Roll());
    const int highest = 2 * value(all.first);
    const Score empty_grid = rules().needs_grid() ? std::nullopt : Score(0);
    // Rounds grow about twofold with such steps. Where the target prunes nothing, one will do.
    int step = 1 + highest / 24;
    target_ = rules().use_all ? highest : -value(all.first);
    if (empty_grid) floor_ = -value(all.first);
    for (std::uint64_t last_work = 0;; target_ = std::min(target_ + step, highest)) {
      bad_rolls_.climb(nodes_ / 4);
      const std::uint64_t before = branches_;
      search(all, {empty_grid});
      if (stopped()) return result(false);
      floor_ = target_ + 1;
      report();
      const bool enough = shortlist_.full() && shortlist_.last_score() < floor_;
      if (enough || target_ == highest) return result(true);
      if (branches_ - before < last_work + last_work / 4) step *= 2;
      last_work = branches_ - before;
    }
  }

 private:
  const Rules& rules() const { return job_.game.rules; }
  int value(const Roll& roll) const { return value_of(roll, job_.game.values); }
  bool stopped() const { return is_due(job_.should_stop); }

  void search(const Branch& branch, SharedGrids known) {
    if (stopped()) return;
    ++branches_;
    if (!may_skip(branch, known.found)) known = look_for_a_grid(branch, known);
    if (may_skip(branch, known.found)) return report();
    if (branch.is_leaf()) {
      const Answer answer = solve(branch.tiles);
      if (answer.proved) shortlist_.offer(branch.tiles, answer);
      return report();
    }
    // Where only the ranking can prune, the tree is searched in about its order.
    const bool by_rank = rules().use_all || (shortlist_.full() && !shortlist_.last_score());
    const Letter letter = by_rank ? branch.rest[0] : choose_letter_(branch);
    const std::optional<Branch> others = tree_.without(branch, letter);
    tbb::task_group group;
    if (others) group.run([&] { search(*others, known); });
    group.run_and_wait([&] { search(RollTree::with(branch, letter), {known.found}); });
  }

  bool may_skip(const Branch& branch, Score gain) const {
    if (job_.switches.off(Bound::kPartialRolls)) return false;
    Score least = gain;
    if (least) *least -= value(branch.first) + job_.switches.leeway(Bound::kPartialRolls);
    return least > target_ || !shortlist_.admits(branch.first, least);
  }

  /// Asks only for a grid that is good enough to skip the branch, which is far quicker than
  /// proving an optimum.
  SharedGrids look_for_a_grid(const Branch& branch, SharedGrids known) {
    if (rules().use_all && !branch.is_leaf()) return known;
    const Score last = shortlist_.cut_off(target_);
    const int needed = last ? std::max(0, std::min(*last, target_) + 1 + value(branch.first)) : 0;
    const int own = value(branch.tiles);
    if (branch.tiles.empty() || needed >= std::min(known.out_of_reach, 3 * own + 1)) return known;
    const Score score = solve(branch.tiles, needed - own).score;
    if (!score) return {known.found, needed};
    return {std::max(known.found, Score(*score + own)), known.out_of_reach};
  }

  /// The optimum; or, given `enough`, any grid that scores at least that.
  Answer solve(const Roll& tiles, Score enough = {}) {
    Answer answer = solvers_.local().solve(tiles, job_.reaching(enough));
    nodes_ += answer.nodes;
    return answer;
  }

  void report() {
    const std::scoped_lock lock(progress_mutex_);
    const Score worst = shortlist_.first_score();
    job_.report({.done = branches_, .best = worst, .lower_bound = std::min(floor_, worst)});
  }

  Answer result(bool proved) const {
    Answer found{.proved = proved,
                 .stopped = !proved,
                 .nodes = nodes_ + bad_rolls_.nodes(),
                 .rolls = shortlist_.rolls()};
    for (Answer& answer : found.rolls) {
      answer.proved = true;
      answer.upper_bound = answer.score;
      found.settled += static_cast<int>(proved || answer.score < floor_);
    }
    if (!proved) found.lower_bound = floor_;
    return found;
  }

  const Job& job_;
  Shortlist shortlist_;
  const RollTree tree_{job_.game, RollTree::Order::kHighestFirst};
  const LetterChooser choose_letter_{job_.game.values, job_.trie.words(kShortWord)};
  Workers<RollSolver> solvers_{job_.game, job_.trie, job_.switches};
  int target_ = 0;
  Score floor_;                              ///< Each roll that scores less has been offered.
  std::atomic<std::uint64_t> branches_ = 0;  ///< Of all rounds.
  std::atomic<std::uint64_t> nodes_ = 0;
  std::mutex progress_mutex_;
  BadRolls bad_rolls_{job_, shortlist_};
};

}  // namespace

Answer find_worst_rolls(const Job& job, std::uint64_t count) {
  if (count == 0) return {.proved = true};
  return WorstRolls(job, count).run();
}

}  // namespace cubes
