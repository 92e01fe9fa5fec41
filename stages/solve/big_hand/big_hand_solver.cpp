#include "solve/big_hand/big_hand_solver.h"

#include <climits>

#include "solve/big_hand/bounds.h"
#include "solve/big_hand/by_groups.h"
#include "solve/big_hand/by_rows.h"
#include "solve/big_hand/peel.h"

namespace cubes {

using big::Aim;

struct BigHandSolver::Tools {
  Tools(const Game& game, const Dictionary& dictionary, const Switches& switches)
      : state(game, dictionary, switches) {}

  /// A group may leave tiles unused, so that a bad deal can be told from a worse one.
  RollSolver& group_solver() {
    if (!for_groups) {
      Game game = state.game;
      game.rules.use_all = false;
      for_groups.emplace(game, state.words.trie(), state.switches);
    }
    return *for_groups;
  }

  big::SearchState state;
  std::optional<RollSolver> for_groups;
};

class BigHandSolver::Search {
 public:
  Search(Tools& tools, const Hand& hand, const Question& question)
      : tools_(tools), hand_(hand), question_(question) {
    work_ = big::Work([this] { return should_stop(); });
    state_.random = {};
    state_.rarity = question.is_rare;
    table_.load(hand);
  }

  Answer run() {
    if (question_.least_moved) return {.rearranged = rearrange()};
    if (keep_.empty()) so_far_.offer();  // no grid at all
    if (question_.at_most) so_far_.least.loss = ceiling_ - *question_.at_most;
    work_.share(steps_ / 8, [&] { bounds_.look(); });
    if (!can_hold_kept_tiles()) {
      so_far_.least.left_over = INT_MAX;
    } else if (!keep_.empty() && hand_.size() - std::ssize(keep_.tiles()) <= 3) {
      work_.share(in_all(4 * steps_), [&] { try_every_way(); });
    } else {
      work_.share(in_all(steps_), [&] { take_turns(); });
      if (score() == upper_bound() && !ruled_out()) polish();
    }
    return answer();
  }

 private:
  /// The parts of a turn's work that go to each of the three ways of laying.
  struct Shares {
    int groups;
    int rows;
    int words;
  };
  /// Rows find the grids that lose little, and words do best where every grid loses much.
  /// `cubes-bench --benchmark_filter=worth/by_` shows what each way is worth.
  static constexpr Shares kNearTheBound{4, 6, 1};
  static constexpr Shares kFarFromTheBound{10, 3, 6};

  /// A turn in which every way is switched off must still use up work, or the turns would not end.
  static constexpr std::uint64_t kStepsForNothing = 100'000;

  /// The three ways of laying get ever more work. Most hands need only the first turn.
  void take_turns() {
    const std::uint64_t first = 4000 * hand_.size();
    for (std::uint64_t steps = first; !done() && !work_.over(); steps += steps / 4) {
      const Shares shares =
          steps > first && so_far_.is_far_off() ? kFarFromTheBound : kNearTheBound;
      work_.share(shares.groups * steps, [&] { lay_groups(Aim::kBound); });
      if (!done()) lay_rows(shares.rows * steps, Aim::kBound);
      if (!done()) work_.share(shares.words * steps, [&] { lay_words(); });
      if (steps > first) continue;
      if (!done() && !keep_.empty()) work_.share(steps_ / 4, [&] { try_every_way(); });
      if (!done()) work_.share(steps_ / 4, [&] { bounds_.look_at_prices(); });
    }
  }

  /// The score is the best; now for fewer rare words, and a smaller frame.
  void polish() {
    const std::uint64_t for_a_tile = state_.game.scored() ? 20'000 : 1000;
    const std::uint64_t steps = question_.is_rare ? steps_ / 8 : for_a_tile * hand_.size();
    const auto is_perfect = [&] { return so_far_.meets(Aim::kPerfect); };
    for (int turn = 0; turn < 4 && !is_perfect(); ++turn) {
      work_.share(steps / 2, [&] { lay_rows(steps / 4, Aim::kPerfect); });
      if (!is_perfect()) work_.share(steps / 4, [&] { lay_groups(Aim::kPerfect); });
      if (is_perfect()) break;
      table_.reset(so_far_.best_tiles());
      work_.share(steps / 8, [&] { words_.improve(Aim::kPerfect); });
    }
  }

  /// The search drifts ever further from the kept grid, so it starts again from there, each time
  /// with a little more work.
  Grid rearrange() {
    if (keep_.rows() + keep_.columns() > kMaxTiles) return {};  // too wide for the table
    so_far_.least.moved = *question_.least_moved;
    for (std::uint64_t steps = 500 * hand_.size();
         !done() && !work_.over() && work_.done() < steps_ / 2; steps += steps / 16) {
      table_.reset(keep_.tiles());
      big::ruin(state_, so_far_, {}, kMaxTiles, table_.runs(2));
      work_.share(steps, [&] { words_.improve(Aim::kBound); });
    }
    return score() ? so_far_.best_grid() : Grid();
  }

  /// Groups are for the score: with no values, any word will do as well.
  void lay_groups(Aim aim) {
    if (state_.switches.off(Bound::kByGroups)) return;
    if (!state_.game.scored() || ruled_out() || (!groups_ && !start_afresh())) return;
    if (!groups_) {
      groups_.emplace(state_, so_far_, tools_.group_solver(), bounds_.usable(table_.pile()));
    }
    groups_->improve(aim);
  }

  /// A long staircase sprawls, so the larger the hand, the longer the groups have it to themselves.
  void lay_rows(std::uint64_t steps, Aim aim) {
    if (state_.switches.off(Bound::kByRows)) return;
    constexpr std::uint64_t kMostCompact = 40;  // tiles
    const std::uint64_t size = hand_.size();
    const bool has_turn =
        size <= kMostCompact ||
        (aim == Aim::kBound && work_.done() >= std::min(24 * size * size * size, steps_ / 3));
    if (!has_turn || !state_.game.scored() || ruled_out() || !keep_.empty()) return;
    if (!rows_) rows_.emplace(state_, so_far_, bounds_.usable(big::Pile(hand_)));
    rows_->search(steps, aim);
  }

  /// From the best grid and from none, in turn.
  void lay_words() {
    if (state_.switches.off(Bound::kByWords)) return work_.add(kStepsForNothing);
    if (so_far_.best() && word_turns_++ % 2 == 0) {
      table_.reset(so_far_.best_tiles());
    } else if (!start_afresh()) {
      return;
    }
    words_.improve(Aim::kBound);
  }

  /// Leaves nothing on the table, or a legal grid that holds the kept tiles.
  bool start_afresh() {
    table_.reset(keep_.tiles());
    return keep_.empty() || big::mend_somehow(state_);
  }

  void try_every_way() {
    table_.reset(keep_.tiles());
    if (!big::peel(state_, so_far_)) return;
    const std::optional<big::Faults>& best = so_far_.best();
    if (!best || use_all_) so_far_.least.left_over = best ? best->left_over : INT_MAX;
    if (best) so_far_.least.loss = best->loss;
  }

  /// A grid of n tiles has at most n + 1 rows and columns together.
  bool can_hold_kept_tiles() const {
    return keep_.rows() + keep_.columns() <= hand_.size() + 1 && hand_.holds(keep_.hand());
  }

  std::uint64_t in_all(std::uint64_t steps) const {
    return question_.until_stopped ? big::Work::kEndless : steps;
  }
  bool should_stop() const {
    question_.report({work_.done(), {}, score(), upper_bound(), {}, &so_far_.best_tiles()});
    return is_due(question_.should_stop);
  }
  bool ruled_out() const { return so_far_.least.left_over > (use_all_ ? 0 : hand_.size()); }
  bool done() const {
    return so_far_.meets(Aim::kBound) || (ruled_out() && !question_.alternatives);
  }
  std::optional<int> score() const {
    const std::optional<big::Faults>& best = so_far_.best();
    if (!best || (use_all_ && best->left_over > 0)) return std::nullopt;
    return ceiling_ - best->loss;
  }
  std::optional<int> upper_bound() const {
    if (ruled_out()) return std::nullopt;
    if (question_.at_most && score() >= question_.at_most) return score();
    return ceiling_ - so_far_.least.loss;
  }

  Answer answer() {
    Answer answer{.score = score(), .upper_bound = upper_bound(), .all_grids_listed = ruled_out()};
    answer.proved = answer.score == answer.upper_bound;
    answer.stopped = work_.stopped() && !answer.proved;
    Grid grid = so_far_.best_grid();
    if (keep_.empty()) grid = grid.canonical(state_.game.alphabet);
    if (answer.score) {
      answer.plays.push_back({hand_, std::move(grid)});
    } else if (question_.alternatives) {
      answer.partial = std::move(grid);
      answer.partial_proved = so_far_.meets(Aim::kBound);
    }
    answer.nodes = work_.done();
    answer.check();
    return answer;
  }

  Tools& tools_;
  big::SearchState& state_ = tools_.state;
  big::Work& work_ = state_.work;
  big::Tabletop& table_ = state_.table;
  const Hand& hand_;
  const Question& question_;
  const Grid& keep_ = question_.keep;
  const std::uint64_t steps_ = question_.steps;
  const bool use_all_ = state_.game.rules.use_all;
  const int ceiling_ = 2 * value_of(hand_, state_.game.values);
  big::BestSoFar so_far_{state_, hand_, {keep_, use_all_, question_.least_moved.has_value()}};
  big::HandBounds bounds_{state_, hand_, so_far_.least};
  big::ByWords words_{state_, so_far_};
  std::optional<big::ByGroups> groups_;
  std::optional<big::ByRows> rows_;
  int word_turns_ = 0;
};

BigHandSolver::BigHandSolver(const Game& game, const Dictionary& dictionary,
                             const Switches& switches)
    : tools_(std::make_unique<Tools>(game, dictionary, switches)) {}
BigHandSolver::~BigHandSolver() = default;

Answer BigHandSolver::solve(const Hand& hand, const Question& question) {
  return Search(*tools_, hand, question).run();
}

}  // namespace cubes
